// The functions of page.hpp, as a library of Emscripten. Each hands over to the `page` of web/page/main.js.
addToLibrary({
  page_write_clipboard: (text) => Module.page.writeClipboard(UTF8ToString(text)),
  page_ask_for_paste: () => Module.page.askForPaste(),
  page_set_fullscreen: (isFullscreen) => Module.page.setFullscreen(Boolean(isFullscreen)),
  page_choose_file: () => Module.page.chooseFile(),
  page_download: (path) => Module.page.download(UTF8ToString(path)),
  page_open_field: (label, isCode) => Module.page.openField(UTF8ToString(label), Boolean(isCode)),
  page_place_field: (x, y, width, height) => Module.page.placeField(x, y, width, height),
  page_set_field: (text) => Module.page.setField(UTF8ToString(text)),
  page_close_field: () => Module.page.closeField(),
  page_fetch_font: () => Module.page.fetchFont(),
  page_set_address: (address) => history.replaceState(null, '', UTF8ToString(address)),
  page_fail: (cause) => Module.page.fail(UTF8ToString(cause)),
});
