import files from "../../.built/examples.json" with { type: "json" };

export interface Example {
  /** The name of its file in `examples/`, without `.yaml`. */
  name: string;
  title: string;
  /** The job, as someone would ask for it. */
  prompt: string;
  /** The project, as YAML. */
  text: string;
}

/** An example's file opens with its title and its prompt, as two comments, and an empty line. */
const HEADER = /^# (.+)\r?\n# Prompt: (.+)\r?\n\r?\n/;

function exampleOf(name: string, file: string): Example {
  const [header, title, prompt] = HEADER.exec(file) ?? [];
  if (!header || !title || !prompt) {
    throw new Error(`examples/${name}.yaml must start with "# TITLE", "# Prompt: TEXT" and an empty line.`);
  }
  return { name, title, prompt, text: file.slice(header.length) };
}

const { onboarding, ...others } = files;

/** Onboarding stands first: it is where a newcomer starts, and it wins a tie for the nearest example. */
export const examples: [Example, ...Example[]] = [
  exampleOf("onboarding", onboarding),
  ...Object.entries<string>(others).map(([name, file]) => exampleOf(name, file)),
];
