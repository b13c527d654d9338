// Every browser must be able to run this, so it keeps to the JavaScript of 1999.
// These two are both there from exactly the oldest browsers on the list in package.json.
if (!window.HTMLDialogElement || !window.reportError) {
  // The game does not start without its place.
  document.body.removeChild(document.getElementById('app'));
  document.getElementById('too-old').removeAttribute('hidden');
}
