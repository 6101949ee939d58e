// The picture decks, by their names in Fluent Emoji. The build copies these pictures from npm.
// Links and daily boards choose from the lists by position, so they must not change.
const list = (names: string) => names.split(/\s+/);

export const artwork = {
  animals: list(`fox panda lion frog owl penguin octopus turtle elephant giraffe koala monkey-face
    pig-face cow-face rabbit-face cat-face dog-face tiger-face spouting-whale tropical-fish crab
    butterfly honeybee lady-beetle snail flamingo parrot hedgehog zebra sloth chicken crocodile`),
  food: list(`strawberry red-apple banana grapes watermelon cherries pineapple lemon avocado carrot
    broccoli ear-of-corn hot-pepper eggplant croissant pretzel cheese-wedge pizza hamburger
    french-fries taco sushi doughnut cookie cupcake soft-ice-cream lollipop popcorn kiwi-fruit
    coconut hot-beverage chocolate-bar`),
  travel: list(`rocket airplane sailboat locomotive bicycle helicopter tractor fire-engine taxi bus
    motor-scooter canoe flying-saucer anchor compass world-map tent volcano desert-island
    snow-capped-mountain castle statue-of-liberty ferris-wheel circus-tent moai luggage
    ringed-planet cactus rainbow camera parachute shinto-shrine`),
};

export const picturePath = (name: string) => `pictures/${name}.svg`;

/** The languages in which a deck pairs the pictures with their names. One may be added. */
export const nameLanguages = list("ar de en es fr it ja ko nl pl pt ru tr uk zh");

/** The build writes each language's names there, from Unicode's CLDR, by `picturePath`. */
export const namesPath = (language: string) => `names/${language}.json`;

/** In English and as CLDR has it, but of the whole animal where the picture shows its face. */
export const plainName = (name: string) => name.replace(/-face$/, "").replaceAll("-", " ");
