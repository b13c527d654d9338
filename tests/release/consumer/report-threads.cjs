// Loaded ahead of the command, which gives the same answers with threads and without.
process.on('worker', () => console.error('A thread started.'));
