import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

function testsPassed(nodeFlags, config) {
  const all = { testEnvironment: "jsdom", testMatch: ["**/app/*.spec.js"], ...config };
  const jest = ["node_modules/jest/bin/jest.js", "--json", "--config", JSON.stringify(all)];
  const report = execFileSync("node", [...nodeFlags, ...jest], { stdio: "pipe" });
  return JSON.parse(report).numPassedTests;
}

test("Jest with jsdom runs it as an ES module", () => {
  assert.equal(testsPassed(["--experimental-vm-modules"], { transform: {} }), 2);
});

test("Jest with jsdom runs it through Babel", () => {
  const babel = ["babel-jest", { plugins: ["@babel/plugin-transform-modules-commonjs"] }];
  const transformIgnorePatterns = ["/node_modules/(?!libmatch/)"];
  assert.equal(testsPassed([], { transform: { "\\.js$": babel }, transformIgnorePatterns }), 2);
});
