// Reads and writes a box of cards, with the patterns of blackjack/coach/typed_cards.py. A card is a rank, and perhaps a suit.
const grammar = JSON.parse(document.getElementById("card-grammar").textContent);
const pattern = (name, flags = "") => new RegExp(grammar[name], `u${flags}`);
const ownWords = new Map(grammar.ownWords);
const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

function tidy(typed) {
  const plain = typed.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC");
  const inLetters = (word) => ownWords.get(word.toUpperCase().toLowerCase()) ?? word; // By way of capitals, ß is ss.
  const text = plain.replace(pattern("anyWord", "g"), inLetters).toLowerCase().trim();
  return text[0] in grammar.suits ? text.replace(pattern("suitFirst", "g"), "$2$1") : text;
}

const isAmbiguous = (text) => pattern("counted").test(text) || (pattern("article").test(text) && pattern("inWords").test(text));

const toCard = ({ rank, suit }) => ({
  rank: grammar.ranks[rank] ?? rank.replace("10", "t").toUpperCase(),
  suit: suit && (grammar.suits[suit] ?? suit[0].toUpperCase()),
});

// Returns null for what the server would refuse.
export function readCards(typed) {
  const text = tidy(typed);
  const tokens = [...text.matchAll(pattern("token", "g"))].map((match) => match.groups);
  if (tokens.some((token) => token.unknown) || isAmbiguous(text)) return null;
  return tokens.filter((token) => token.rank).map(toCard);
}

export const writeCards = (cards) => cards.map(({ rank, suit }) => rank.replace("T", "10") + (SIGNS[suit] ?? "")).join(" ");

// A card with no suit is drawn in the one that the server would give it.
export const cardCodes = (cards) => cards.map(({ rank, suit }, place) => rank + (suit ?? "SHDC"[place % 4]));
