#!/usr/bin/env node
import { buildCommand } from "../scripts/build/command.mjs";
import { exitSoon, isQuick, runQuick } from "../scripts/build/quick.mjs";
import { root } from "../scripts/build/stamp.mjs";

// Importing one of Node's modules loads all that it would load on use. So this file and the three above import none.
const { dirname } = process.getBuiltinModule("node:path");
const { pathToFileURL } = process.getBuiltinModule("node:url");

const args = process.argv.slice(2);
const entry = await buildCommand();
if (isQuick(args)) exitSoon(await runQuick(dirname(entry), args));
else process.exitCode = await (await import(pathToFileURL(entry).href)).main(args, root);
