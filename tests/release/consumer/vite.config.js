export default {
  build: {
    outDir: 'bundled',
    rolldownOptions: { input: 'program.ts', output: { entryFileNames: 'program.js' } },
  },
};
