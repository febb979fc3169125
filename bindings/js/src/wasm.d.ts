// The bundler puts the module's bytes here, gzipped.
declare module "#wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
