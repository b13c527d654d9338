const page = { title: 'Golf', label: 'Golf', summary: 'Golf', cover: [], sections: [] };
export const pages = { nb: page, en: page };
