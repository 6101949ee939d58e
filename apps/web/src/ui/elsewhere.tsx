import { Play } from "lucide-preact";
import { t } from "../language/language";
import { Button } from "./buttons";

/** All that a tab shows while another one plays. A page that loads takes over. */
export function Elsewhere() {
  return (
    <main class="cover">
      <h1>{t.title}</h1>
      <p>{t.elsewhere}</p>
      <Button icon={Play} tone="primary" onClick={() => location.reload()}>
        {t.playHere}
      </Button>
    </main>
  );
}
