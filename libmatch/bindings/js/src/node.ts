// The package's entry in Node, whose version 18 has no global `crypto`.
import { webcrypto } from "node:crypto";
import { provideGenerator } from "./random.js";

provideGenerator(webcrypto);

export * from "./index.js";
