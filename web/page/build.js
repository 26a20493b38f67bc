// scripts/pack_site.py fills these in.
export const build = '@BUILD@';
export const wasmBytes = Number('@WASM_BYTES@');
export const fontAddress = '@FONT@';
