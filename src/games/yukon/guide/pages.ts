const page = { title: 'Yukon', label: 'Yukon', summary: 'Yukon', cover: [], sections: [] };
export const pages = { nb: page, en: page };
