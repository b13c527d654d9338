// Runs before the first paint, so that the page never opens in the colour of another table.
try {
  const chosen = JSON.parse(localStorage.getItem('sjuerkabal.settings')) || {};
  const isDark =
    chosen.theme === 'dark' ||
    (chosen.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  document.documentElement.setAttribute('data-theme', isDark ? 'dark' : 'light');
  document.documentElement.setAttribute('data-table', chosen.table || 'felt');
} catch {
  // Without storage there is only the felt.
}
