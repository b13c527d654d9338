const page = { title: 'TriPeaks', label: 'TriPeaks', summary: 'TriPeaks', cover: [], sections: [] };
export const pages = { nb: page, en: page };
