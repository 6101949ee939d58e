import { CalendarDays, Contrast, History, Languages, Link, Trophy } from "lucide-preact";
import { dailyDeal } from "../game/daily";
import { t } from "../language/language";
import { hasSeen } from "../state/queries";
import { type SheetName, todayOf } from "../state/state";
import { IconButton } from "./buttons";
import type { PageProps } from "./sheet";

export function Menu({ state, commands }: PageProps) {
  const switchTheme = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    commands.prefer({ theme: (state.theme ?? system) === "dark" ? "light" : "dark" });
  };
  const opens = (name: SheetName, { title, short }: typeof t.daily) => ({
    label: title,
    short,
    onClick: () => commands.openSheet(name),
  });
  return (
    <nav class="menu" aria-label={t.menu}>
      <IconButton
        icon={CalendarDays}
        flagged={!hasSeen(state, dailyDeal(todayOf(state)))}
        {...opens("daily", t.daily)}
      />
      <IconButton
        icon={History}
        flagged={state.waiting.length > 0}
        {...opens("unfinished", t.unfinished)}
      />
      <IconButton icon={Trophy} {...opens("bests", t.bests)} />
      <IconButton icon={Link} {...opens("share", t.share)} />
      <IconButton icon={Languages} {...opens("language", t.speaking)} />
      <IconButton
        icon={Contrast}
        label={t.theme.title}
        short={t.theme.short}
        onClick={switchTheme}
      />
    </nav>
  );
}
