import { useEffect, useRef } from "preact/hooks";
import { language } from "../language/language";
import type { Scene } from "../state/queries";
import type { Commands } from "../state/store";

/** Only one that runs on the device, so that no word leaves it. */
function voiceFor(wanted: string): SpeechSynthesisVoice | undefined {
  const voices = "speechSynthesis" in window ? speechSynthesis.getVoices() : [];
  const codeOf = (tag: string) => tag.replace(/[-_].*/, "");
  const local = voices.filter(
    (voice) => voice.localService && codeOf(voice.lang) === codeOf(wanted),
  );
  const regions = [wanted, ...navigator.languages];
  return local.find((voice) => regions.includes(voice.lang)) ?? local[0];
}

const silence = () => "speechSynthesis" in window && speechSynthesis.cancel();

/** Reads each card as it is turned, and stops once it is face down again. Nothing waits for it. */
export function useSpeech(on: boolean, scene: Scene, commands: Commands): void {
  const heard = useRef(scene.happenings);
  const voiceless = useRef(new Set<string>());
  const audible = on && scene.pause === null;
  useEffect(() => {
    if (!audible) return;
    voiceFor(language); // A browser lists its voices only some time after it is first asked.
    return () => void silence();
  }, [audible, scene.id]);

  useEffect(() => {
    const happenings = audible && heard.current !== scene.happenings ? scene.happenings : [];
    heard.current = scene.happenings;
    for (const happening of happenings) {
      if (happening.kind === "hidden") silence();
      const [card] = happening.kind === "shown" ? happening.cards : [];
      if (!card || scene.view.cards[card.slot]?.state === "face-down") continue;
      const { name, picture, lang = language } = scene.frontOf(card);
      if (picture?.startsWith("data:")) continue; // A photo's name is its file's.
      const voice = voiceFor(lang);
      if (voice) {
        if (scene.view.turned.length === 1) silence();
        speechSynthesis.speak(
          Object.assign(new SpeechSynthesisUtterance(name), { voice, lang: voice.lang }),
        );
      } else if (!voiceless.current.has(lang)) {
        voiceless.current.add(lang);
        commands.setNotice({ kind: "no-voice", name: lang });
      }
    }
  });
}
