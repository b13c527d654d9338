const page = { title: 'AcesUp', label: 'AcesUp', summary: 'AcesUp', cover: [], sections: [] };
export const pages = { nb: page, en: page };
