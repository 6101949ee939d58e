import { useEffect, useState } from "preact/hooks";
import { picturesIn } from "../decks/deck";
import { sameDeal } from "../game/deal";
import { linkTo, linkWithWords, longestAddress } from "../sharing/link";
import { currentDeal } from "../state/queries";
import { CopyButton } from "./buttons";
import { KeepDeck } from "./keep-deck";
import { Sheet, type SheetProps } from "./sheet";
import { useDeckTools } from "./use-deck-tools";

export const addressOf = (fragment: string) => new URL(fragment, location.href).href;

interface Offer {
  address?: string;
  note?: string;
}

async function offerOf(
  { deal, deck }: ReturnType<typeof currentDeal>,
  deckId: string,
): Promise<Offer> {
  if (!deal.own)
    return {
      address: addressOf(linkTo({ ...deal, settings: { ...deal.settings, deck: deckId } })),
    };
  if (picturesIn(deal.own.faces).length > 0) {
    return {
      note: "A link cannot hold pictures. Send the deck as a file: it opens under New game.",
    };
  }
  const words = (deck ?? deal.own).faces.filter((fronts) =>
    fronts.every(({ picture }) => !picture),
  );
  const [whole = "", board = ""] = (
    await Promise.all([words, deal.own.faces].map((rest) => linkWithWords(deal, rest)))
  ).map(addressOf);
  if (whole.length <= longestAddress)
    return { address: whole, note: "It holds the deck’s words, so they can keep the deck too." };
  return board.length <= longestAddress
    ? {
        address: board,
        note: "The whole deck would make the link too long to send safely, so it holds only this board’s words. Send the file for the rest.",
      }
    : {
        note: "These words would make a link too long to send safely. Send the deck as a file: it opens under New game.",
      };
}

export function Share({ state, commands, scene: { deckId } }: SheetProps) {
  const [shared] = useState(() => currentDeal(state));
  const { own } = shared.deal;
  const tools = useDeckTools(commands);
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => void offerOf(shared, deckId).then(setOffer), [shared, deckId]);
  const { address, note } = offer ?? {};
  const deck = shared.deck ?? own;
  const footer = (
    <>
      {own && deck && tools && <tools.SaveDeck deck={deck} />}
      {address && <CopyButton text={address} label="Copy link" />}
    </>
  );
  return (
    <Sheet title="Share this board" footer={footer} onClose={commands.closeSheet}>
      {address && (
        <p>
          {sameDeal(shared.deal, state.table.deal)
            ? "Whoever opens this link gets the same cards in the same places, by the same rules."
            : "The deck has changed since this board was dealt. The link deals it as it is now."}
        </p>
      )}
      {note && <p class={address ? "note" : undefined}>{note}</p>}
      {address && (
        <label class="field">
          <span class="label">Link</span>
          <input
            type="text"
            readOnly
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <KeepDeck state={state} commands={commands} />
    </Sheet>
  );
}
