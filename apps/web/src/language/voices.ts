// Which of a device's voices reads a language.

type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

/** Codes that `Intl` keeps apart, although a deck names them as one. */
const sameAs: Record<string, string> = { nb: "no", tl: "fil" };

/** Voices have tags such as `deu-DEU` and `zh_CN_#Hans`, of which only the first part is standard. */
function spokenIn(tag: string): string {
  const [code = "", ...rest] = tag.toLowerCase().split(/[-_]/);
  const language = /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : "";
  if (language === "zh" && rest.some((part) => /^(yue|hkg?|mo|mac)$/.test(part))) return "yue";
  return sameAs[language] ?? language;
}

/**
 * Only one that runs on the device, so that no word leaves it. One of the `regions`, such as `en-GB`,
 * comes first, and then the default.
 */
export function voiceFor<Each extends Voice>(
  wanted: string,
  voices: Each[],
  regions: readonly string[],
): Each | undefined {
  const merit = ({ lang, default: usual }: Voice) =>
    2 * Number([wanted, ...regions].includes(lang.replace("_", "-"))) + Number(usual);
  return voices
    .filter((voice) => voice.localService && spokenIn(voice.lang) === spokenIn(wanted))
    .sort((a, b) => merit(b) - merit(a))[0];
}
