import { useState } from "preact/hooks";
import {
  bonusOf,
  countdownTime,
  livesEach,
  missTimes,
  previewTime,
  type Settings,
} from "../game/settings";
import { t } from "../language/language";
import { Choice, Switch } from "./choice";
import type { PageProps } from "./sheet";

interface Props extends PageProps {
  settings: Settings;
  /** Whether the deck can make them. */
  triples: boolean;
}

/** What few games change. It starts folded, unless one of its rules is in force. */
export function MoreRules({ state, commands, settings, triples }: Props) {
  const { preview, countdown, lives, group, faceUp } = settings;
  const [inForce] = useState(preview || countdown || lives || group === 3);
  const { timePerMatch, timePerMiss } = bonusOf(settings);
  const notes = {
    preview: faceUp !== "all" && t.previewNote(previewTime(settings) / 1000),
    countdown: t.countdownNote(countdownTime(settings)),
    bonus: countdown && t.bonusNote(timePerMatch / 1000, -timePerMiss / 1000),
    lives: t.livesNote(livesEach),
  };
  return (
    <details open={inForce}>
      <summary>{t.moreRules}</summary>
      <div class="column">
        <Choice<2 | 3>
          legend={t.match}
          hideLegend
          options={[
            { value: 2, label: t.groups[2] },
            { value: 3, label: t.groups[3], disabled: !triples },
          ]}
          chosen={group}
          onChoose={(chosen) => commands.choose({ group: chosen })}
        />
        {(["preview", "countdown", "bonus", "lives"] as const).map(
          (rule) =>
            notes[rule] && (
              <Switch
                key={rule}
                name={t[rule]}
                detail={notes[rule]}
                on={settings[rule] ?? false}
                onSwitch={(on) => commands.choose({ [rule]: on })}
              />
            ),
        )}
        <Choice
          legend={t.missTime}
          options={missTimes.map((value) => ({ value, label: t.missTimes[value] }))}
          chosen={state.missTime}
          onChoose={commands.setMissTime}
        />
      </div>
    </details>
  );
}
