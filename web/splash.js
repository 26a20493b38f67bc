// The loading page. It is part of index.html, so it can speak when nothing else has arrived.
(function () {
  const element = (id) => document.getElementById(id);
  const languages = [new URLSearchParams(location.search).get('lang') || ''].concat(navigator.languages);
  document.documentElement.lang =
    languages.map((tag) => tag.slice(0, 2)).find((code) => code === 'en' || code === 'ja') || 'en';
  element('again').onclick = () => location.reload();

  const splash = {
    progress(share) {
      element('progress').value = share;
      element('percent').textContent = `${Math.floor(100 * share)}%`;
    },
    finish() {
      element('splash').className = 'done';
    },
    /** `kind` names one of the messages in index.html. */
    fail(kind, cause) {
      if (!element('problem').hidden) return;
      for (const message of document.querySelectorAll('#problem [data-for]'))
        message.hidden = message.dataset.for !== kind;
      element('cause').textContent = cause || '';
      element('loading').hidden = true;
      element('problem').hidden = false;
      element('splash').className = 'stopped';
    },
  };

  // One function whose body has a `try` and a vector instruction: the newest parts of WebAssembly that the game uses.
  const probe = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11,
  ];
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(probe))) return splash.fail('browser');

  import('./@BUILD@/main.js').then(
    (main) => main.start(splash).catch((error) => splash.fail('crash', error.message)),
    (error) => splash.fail('download', error.message),
  );
})();
