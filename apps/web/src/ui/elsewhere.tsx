import { Play } from "lucide-preact";
import { Button } from "./buttons";

/** All that a tab shows while another one plays. A page that loads takes over. */
export function Elsewhere() {
  return (
    <main class="cover">
      <h1>Memory</h1>
      <p>The game is open in another tab.</p>
      <Button icon={Play} tone="primary" onClick={() => location.reload()}>
        Play here
      </Button>
    </main>
  );
}
