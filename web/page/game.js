/** The functions of apps/ochimono/browser_main.cpp. Once the game has stopped, they do nothing. */
export class Game {
  #module;
  #showFailure;
  #state = 'loading';
  #earlyNotices = [];

  constructor(module, showFailure) {
    this.#module = module;
    this.#showFailure = showFailure;
    module.FS.mkdir('/inbox');
  }

  get fileSystem() {
    return this.#module.FS;
  }

  get isRunning() {
    return this.#state === 'running';
  }

  start(folder, address, language, isForFingers) {
    this.#state = 'running';
    this.#call('start', null, folder, address, language, isForFingers);
    for (const notice of this.#earlyNotices) this.notify(...notice);
  }

  /** `kind` names a message of the loading page. */
  stop(kind, cause) {
    this.#state = 'stopped';
    this.#showFailure(kind, cause);
  }

  /** Saves what is being played. */
  quit() {
    this.#call('quit');
    this.#state = 'stopped';
  }

  play(query) {
    const [game, mode, players, position, seed] = ['game', 'mode', 'players', 'position', 'seed'].map(
      (key) => query.get(key) ?? '',
    );
    this.#call('play', null, game, mode, players, query.getAll('option').join('\n'), position, seed);
  }

  notify(english, japanese, detail = '') {
    if (this.#state === 'loading') this.#earlyNotices.push([english, japanese, detail]);
    this.#call('notify', null, english, japanese, detail);
  }

  join = (link) => this.#call('join', null, link);
  frame = () => this.#call('frame');
  attend = () => this.#call('attend', 'boolean');
  resize = (width, height, isSmall) => this.#call('resize', null, width, height, isSmall);
  noteFullscreen = (isFullscreen) => this.#call('note_fullscreen', null, isFullscreen);
  paste = (text) => this.#call('paste', null, text);
  editText = (text) => this.#call('edit_text', null, text);
  language = () => (this.#call('is_japanese', 'boolean') ? 'ja' : 'en');
  captions = () => JSON.parse(this.#call('captions', 'string') ?? '[]');
  checkReplay = (text) => JSON.parse(this.#call('check_replay', 'string', this.#write('/replay.json', text)));

  useFont(bytes) {
    if (this.#call('use_font', 'boolean', this.#write('/font.ttf', bytes)) === false)
      throw new Error('the font is damaged');
  }

  /** The game reads it in a later frame. Only the newest is kept. */
  openFile(name, bytes) {
    const { FS } = this.#module;
    for (const old of FS.readdir('/inbox')) if (FS.isFile(FS.stat(`/inbox/${old}`).mode)) FS.unlink(`/inbox/${old}`);
    this.#call('open_file', null, this.#write(`/inbox/${name}`, bytes));
  }

  #write(path, contents) {
    this.#module.FS.writeFile(path, contents);
    return path;
  }

  /** Strings go by the heap, as a long paste would overflow the stack. */
  #call(name, resultType, ...values) {
    if (!this.isRunning) return undefined;
    const module = this.#module;
    const numbers = values.map((value) => (typeof value === 'string' ? module.stringToNewUTF8(value) : value));
    try {
      return module.ccall(`game_${name}`, resultType, [], numbers);
    } catch (error) {
      this.stop('crash', String(error));
      throw error;
    } finally {
      numbers.filter((_, index) => typeof values[index] === 'string').forEach((pointer) => module._free(pointer));
    }
  }
}
