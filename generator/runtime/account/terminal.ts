import { createInterface } from "node:readline";
import { Writable } from "node:stream";

export interface Terminal {
  say(line: string): void;
  /** Rejects when the input has ended. */
  ask(question: string, options?: { secret: boolean }): Promise<string>;
  close(): void;
}

/** Works for a person at a terminal, and for piped lines, which arrive before their questions. */
export function openTerminal(
  input: NodeJS.ReadableStream & { isTTY?: boolean },
  output: NodeJS.WritableStream,
): Terminal {
  let isEchoing = false;
  const echo = new Writable({
    write(chunk, _encoding, done) {
      if (isEchoing) output.write(chunk);
      done();
    },
  });
  const terminal = input.isTTY === true;
  // Without a history, the up arrow cannot bring a secret back.
  const reader = createInterface({ input, output: echo, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  // A paste can run on into the next question, which may be a secret one.
  reader.on("line", () => {
    isEchoing = false;
  });

  return {
    say: (line) => output.write(`${line}\n`),
    async ask(question, options) {
      const isShown = terminal && !options?.secret;
      isEchoing = isShown;
      reader.setPrompt(`${question}: `);
      // The reader's own prompt also draws what was typed ahead.
      if (isShown) reader.prompt(true);
      else output.write(reader.getPrompt());
      const line = await lines.next();
      if (!isShown || line.done) output.write("\n");
      if (line.done) throw new Error("The input ended before all questions were answered. Nothing was stored.");
      return line.value;
    },
    close: () => reader.close(),
  };
}

/** On the process's own input and output. */
export function withTerminal<Result>(talk: (terminal: Terminal) => Promise<Result>): Promise<Result> {
  const terminal = openTerminal(process.stdin, process.stdout);
  return talk(terminal).finally(terminal.close);
}
