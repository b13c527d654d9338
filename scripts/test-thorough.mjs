process.env.THOROUGH = '1';
await import('./test.mjs');
