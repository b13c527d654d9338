// Made by scripts/lists/spider.ts.
export const WINNABLE = {
  1: '100000 100001 100002',
  2: '200000 200001 200002',
  4: '400009 400019 400021',
};
