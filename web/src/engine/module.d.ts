// What Emscripten makes of web/engine/.
declare module "@module/engine.js" {
  export interface Engine {
    _boyi_ask(question: number): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }

  export default function createEngine(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Engine>;
}
