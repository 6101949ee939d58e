import { execFile } from "node:child_process";
import { promisify } from "node:util";

/**
 * Runs a program and gives what it printed. It does not block: Vitest fails the whole run if a
 * worker is blocked for a minute, whatever the test's own time limit.
 */
export async function outputOf(
  program: string,
  given: string[],
  { cwd, input }: { cwd?: string; input?: string },
): Promise<string> {
  const running = promisify(execFile)(program, given, { cwd });
  running.child.stdin?.end(input);
  return (await running).stdout;
}
