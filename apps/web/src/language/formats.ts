// Numbers, plurals, lists and dates, as `Intl` writes them in one locale.

/** A phrase for each plural category of the language. Its `#` stands for the number. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function formatsFor(locale: string) {
  const numbers = (options: Intl.NumberFormatOptions) => {
    const format = new Intl.NumberFormat(locale, options);
    return (value: number) => format.format(value);
  };
  const n = numbers({ maximumFractionDigits: 0 });
  const twoDigits = numbers({ minimumIntegerDigits: 2 });
  const plurals = new Intl.PluralRules(locale);
  return {
    n,
    decimal: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    percent: numbers({ style: "percent" }),
    signed: numbers({ signDisplay: "always" }),
    plural: (count: number, forms: Forms) =>
      (forms[plurals.select(count)] ?? forms.other).replace("#", n(count)),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    clock: (milliseconds: number, round = Math.floor) => {
      const seconds = round(milliseconds / 1000);
      return `${n(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
    },
    /** Of a date such as 2026-12-25. */
    date: (date: string, parts: Intl.DateTimeFormatOptions) =>
      new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" }),
    moment: (time: number) =>
      new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" }),
    language: (code: string) =>
      new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code,
  };
}

export type Formats = ReturnType<typeof formatsFor>;
