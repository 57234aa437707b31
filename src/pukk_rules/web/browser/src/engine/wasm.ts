/**
 * Pyodide waits for ever if its WebAssembly does not arrive, or comes from a host that does not
 * know its type. This mends the type, and gives a promise that fails if the loading does.
 */
export function watchWasm(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  const typed = (response: Response) =>
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers });
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const loading = instantiate(Promise.resolve(source).then(typed), imports);
      loading.catch(reject);
      return loading;
    };
  });
}
