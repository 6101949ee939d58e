import { useEffect, useRef } from "preact/hooks";
import { language } from "../language/language";
import { voiceFor } from "../language/voices";
import type { Scene } from "../state/queries";
import type { Commands } from "../state/store";

const speech = "speechSynthesis" in window ? speechSynthesis : undefined;
const voiceOf = (lang: string) => voiceFor(lang, speech?.getVoices() ?? [], navigator.languages);

/** Older Safari drops what is said straight after `cancel`, so each card waits so many milliseconds. */
const breath = 60;
const waiting: number[] = [];

function silence(): void {
  waiting.splice(0).forEach(clearTimeout);
  speech?.cancel();
}

function say(text: string, voice: SpeechSynthesisVoice): void {
  const words = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  waiting.push(window.setTimeout(() => speech?.speak(words), breath));
}

/** Reads each card as it is turned, and stops once it is face down again. Nothing waits for it. */
export function useSpeech(on: boolean, scene: Scene, commands: Commands): void {
  const heard = useRef(scene.happenings);
  const voiceless = useRef(new Set<string>());
  const audible = on && scene.pause === null;
  useEffect(() => (audible ? silence : undefined), [audible, scene.id]);

  useEffect(() => {
    if (!on) return;
    const takeVoices = () => {
      const name = [...voiceless.current].at(-1); // which is the one that the notice names
      if (name && voiceOf(name)) commands.setNotice({ kind: "no-voice", name }, false);
    };
    speech?.addEventListener("voiceschanged", takeVoices);
    speech?.getVoices(); // A browser lists its voices only some time after it is first asked.
    return () => speech?.removeEventListener("voiceschanged", takeVoices);
  }, [on, commands]);

  useEffect(() => {
    const happenings = audible && heard.current !== scene.happenings ? scene.happenings : [];
    heard.current = scene.happenings;
    for (const happening of happenings) {
      if (happening.kind === "hidden") silence();
      const [card] = happening.kind === "shown" ? happening.cards : [];
      if (!card || scene.view.cards[card.slot]?.state === "face-down") continue;
      const { name, picture, lang = language } = scene.frontOf(card);
      if (picture?.startsWith("data:")) continue; // A photo's name is its file's.
      const voice = voiceOf(lang);
      if (voice) {
        if (scene.view.turned.length === 1) silence();
        say(name, voice);
      } else if (!voiceless.current.has(lang)) {
        voiceless.current.add(lang);
        commands.setNotice({ kind: "no-voice", name: lang });
      }
    }
  });
}
