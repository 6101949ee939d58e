import { expect, test } from "vitest";
import { voiceFor } from "../../../../apps/web/src/language/voices";

/** A star marks the default. */
const choose = (wanted: string, tags: string, regions: string[] = []) =>
  voiceFor(
    wanted,
    tags.split(" ").map((tag) => ({
      tag,
      lang: tag.replace("*", ""),
      default: tag.endsWith("*"),
      localService: true,
    })),
    regions,
  )?.tag;

test.each([
  ["no", "en-US nb-NO", "nb-NO"],
  ["tl", "en-US fil-PH", "fil-PH"],
  ["de", "eng-USA deu-DEU", "deu-DEU"],
  ["he", "iw_IL", "iw_IL"],
  ["zh", "zh-HK yue-HK zh-yue zh_CN_#Hans", "zh_CN_#Hans"],
  ["zh", "zh-HK* cmn-Hant-TW", "cmn-Hant-TW"],
  ["zh", "zh-HK", undefined],
  ["en", " x-1 en-AU en-GB*", "en-GB*"],
])("%s among %s is read by %s", (wanted, tags, chosen) => {
  expect(choose(wanted, tags)).toBe(chosen);
});

test("the reader's own region comes before the default", () => {
  expect(choose("en", "en-US* en-GB", ["en-GB"])).toBe("en-GB");
});
