import manifest from "../../package.json" with { type: "json" };

export async function main(args: string[]): Promise<number> {
  if (args[0] !== "--version") return 2;
  console.log(manifest.version);
  return 0;
}
