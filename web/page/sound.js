/** The context that SDL plays on. A browser keeps it silent until the first press. */
export function connectSound() {
  if (!window.AudioContext) return undefined;
  // The rate of src/sound/synth.hpp.
  const context = new AudioContext({ sampleRate: 44100 });
  const follow = () => (document.hidden ? context.suspend() : context.resume());
  for (const type of ['keydown', 'mousedown', 'touchend', 'gamepadconnected']) addEventListener(type, follow, true);
  document.addEventListener('visibilitychange', follow);
  return context;
}
