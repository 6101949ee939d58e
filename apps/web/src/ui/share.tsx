import { useEffect, useState } from "preact/hooks";
import { picturesIn } from "../decks/deck";
import { wordRowsIn } from "../decks/rows";
import { sameDeal } from "../game/deal";
import { t } from "../language/language";
import { linkTo, linkWithWords, longestAddress } from "../sharing/link";
import { asOwn, currentDeal } from "../state/queries";
import { CopyButton } from "./buttons";
import { KeepDeck } from "./keep-deck";
import { Sheet, type SheetProps } from "./sheet";
import { useDeckTools } from "./use-parts";

export const addressOf = (fragment: string) => new URL(fragment, location.href).href;

interface Offer {
  address?: string;
  note?: keyof typeof t.offers;
}

async function offerOf(
  { deal, deck }: ReturnType<typeof currentDeal>,
  deckId: string,
): Promise<Offer> {
  const settings = { ...deal.settings, deck: deckId };
  if (!deal.own) return { address: addressOf(linkTo({ ...deal, settings })) };
  if (picturesIn(deal.own.faces).length > 0) return { note: "pictures" };
  const words = wordRowsIn((deck ?? deal.own).faces);
  const [whole = "", board = ""] = (
    await Promise.all([words, deal.own.faces].map((rest) => linkWithWords(deal, rest)))
  ).map(addressOf);
  if (whole.length <= longestAddress) return { address: whole, note: "whole" };
  return board.length <= longestAddress ? { address: board, note: "board" } : { note: "tooLong" };
}

export function Share({ state, commands, scene: { deckId } }: SheetProps) {
  const [shared] = useState(() => currentDeal(state));
  const { own } = shared.deal;
  const tools = useDeckTools(commands);
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => void offerOf(shared, deckId).then(setOffer), [shared, deckId]);
  const { address, note } = offer ?? {};
  const deck =
    state.decks.find(({ id }) => id === shared.deck?.id) ??
    (own && asOwn({ id: "", ...(shared.deck ?? own) }));
  const footer = (
    <>
      {own && deck && tools && <tools.SaveDeck deck={deck} />}
      {address && <CopyButton text={address} label={t.copyLink} />}
    </>
  );
  return (
    <Sheet title={t.share.title} footer={footer} onClose={commands.closeSheet}>
      {address && <p>{sameDeal(shared.deal, state.table.deal) ? t.sameBoard : t.changedBoard}</p>}
      {note && <p class={address ? "note" : undefined}>{t.offers[note]}</p>}
      {address && (
        <label class="field">
          <span class="label">{t.link}</span>
          <input
            type="text"
            readOnly
            dir="ltr"
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <KeepDeck state={state} commands={commands} />
    </Sheet>
  );
}
