import { formatsFor } from "../language/formats";
import { languages, t } from "../language/language";
import { Choice, Switch } from "./choice";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";

export function LanguageChoice({ state, commands }: PageProps) {
  const options = languages.map((value) => ({
    value,
    label: (
      <bdi lang={value} class="own-name">
        {formatsFor(value).language(value)}
      </bdi>
    ),
  }));
  return (
    <Sheet
      title={t.speaking.title}
      footer={<Outcome state={state} commands={commands} />}
      onClose={commands.closeSheet}
    >
      <Choice<string | null>
        legend={t.language}
        look="tiles"
        options={[{ value: null, label: t.automatic, wide: true }, ...options]}
        chosen={state.language}
        onChoose={(language) => commands.prefer({ language })}
      />
      <Switch
        name={t.readAloud}
        detail={t.readAloudNote}
        on={state.speech}
        onSwitch={(speech) => commands.prefer({ speech })}
      />
    </Sheet>
  );
}
