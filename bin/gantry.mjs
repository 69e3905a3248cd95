#!/usr/bin/env node
import { pathToFileURL } from "node:url";
import { buildCommand } from "../scripts/build/command.mjs";
import { root } from "../scripts/build/stamp.mjs";

const { main } = await import(pathToFileURL(await buildCommand()).href);
process.exitCode = await main(process.argv.slice(2), root);
