import { expect, test } from "vitest";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "My brother, 25, loves football and board games, doesn't drink. Under 50 bucks",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 50 USD",
  ],
  ["He hates football but loves chess", "who: male; likes: chess; avoid: football"],
  ["She's allergic to nuts and loves baking", "who: female; likes: baking; avoid: nuts"],
  [
    "My sister is into yoga, already has a yoga mat, no candles please",
    "who: female sister; likes: yoga; avoid: candles; has: yoga mat",
  ],
  [
    "vegan friend who loves cooking",
    "who: friend; likes: cooking; avoid: meat, seafood, dairy, egg, honey, leather, wool, fur",
  ],
  ["no alcohol", "avoid: alcohol"],
  ["She doesn't drink coffee, but loves tea", "who: female; likes: tea; avoid: coffee"],
  ["Dad has a nut allergy, big Star Wars fan", "who: male father; likes: star_wars; avoid: nuts"],
  ["no alcohol, candles or socks", "avoid: alcohol, candles, socks"],
  [
    "brother, 25, no alcohol, football, board games",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol",
  ],
  ["She has a dog and a Kindle", "who: female; likes: dogs; has: Kindle"],
  ["He already has too many mugs and ties", "who: male; has: mugs, ties"],
  ["She isn't into sports, prefers reading and cats", "who: female; likes: reading, cats; avoid: sports"],
  ["my boss doesn't like wine or cheese", "who: boss; avoid: wine, cheese"],
  ["gluten-free, dairy-free", "avoid: gluten, dairy"],
  ["He's not a fan of golf", "who: male; avoid: golf"],
  [
    "She likes cooking, hates gardening, and owns an air fryer",
    "who: female; likes: cooking; avoid: gardening; has: air fryer",
  ],
  [
    "Sister (32) loves skincare; doesn't wear jewellery; budget is 60",
    "who: 32 female sister; likes: skincare; avoid: jewellery; budget: 60 USD",
  ],
  ["My dad is 70 and likes fishing, not golf", "who: 70 male father; likes: fishing; avoid: golf"],
  ["She loves anything to do with horses, except books", "who: female; likes: horses; avoid: books"],
  ["no nuts, loves chocolate", "likes: chocolate; avoid: nuts"],
  ["she is pregnant and loves spa days", "who: female; likes: bath; avoid: alcohol"],
  [
    "he likes whisky but already has whisky stones and a decanter",
    "who: male; likes: whisky; has: whisky stones, decanter",
  ],
  ["She does not like perfume and she can't eat gluten", "who: female; avoid: fragrance, gluten"],
  ["Nothing with batteries or small parts, she's 2", "who: 2 female; avoid: batteries, small parts"],
  ["He's lactose intolerant and loves cheese", "who: male; likes: cheese; avoid: dairy"],
  ["avoid anything leather", "avoid: leather"],
  ["She has a peanut and shellfish allergy", "who: female; avoid: nuts, seafood"],
  ["loves: chess, hiking; dislikes: golf, socks", "likes: chess, hiking; avoid: golf, socks"],
  ["anything but socks", "avoid: socks"],
  ["not alcohol", "avoid: alcohol"],
  ["My son hates reading, loves Lego", "who: male son; likes: building_blocks; avoid: reading"],
  ["He likes neither golf nor tennis", "who: male; avoid: golf, tennis"],
  ["She has no interest in fashion", "who: female; avoid: fashion"],
  ["He never drinks, never smokes, runs marathons", "who: male; likes: running; avoid: alcohol, tobacco"],
  ["Mum is diabetic, loves gardening and her two grandchildren", "who: female mother; likes: gardening; avoid: sweets"],
  ["I got her a scarf last year", "has: scarf"],
  [
    "My friend, who doesn't like coffee or tea, enjoys board games",
    "who: friend; likes: board_games; avoid: coffee, tea",
  ],
  ["She has a nut, egg and milk allergy", "who: female; avoid: nuts, egg, dairy"],
  ["She likes tea and is allergic to nuts", "who: female; likes: tea; avoid: nuts"],
  ["He likes chocolate and has a nut allergy", "who: male; likes: chocolate; avoid: nuts"],
  ["He loves coffee and hates tea, cooks a lot", "who: male; likes: coffee, cooking; avoid: tea"],
  ["Chocolate lover, nut allergy", "likes: chocolate; avoid: nuts"],
  ["she likes flowers and alcohol-free drinks", "who: female; likes: flowers; avoid: alcohol"],
  ["She doesn't wear perfume or makeup but loves to read", "who: female; likes: reading; avoid: fragrance, makeup"],
  ["Doesn't eat meat, loves spicy food", "likes: spicy_food; avoid: meat"],
  ["can't stand scented candles", "avoid: scented candles"],
  [
    "already owns a French press, a grinder and plenty of mugs; loves coffee",
    "likes: coffee; has: French press, grinder, mugs",
  ],
  ["Don't suggest alcohol or anything with nuts", "avoid: alcohol, nuts"],
  ["I'd like to avoid clothes", "avoid: clothes"],
  [
    "Hi! I need a gift for my sister. She just had a baby and is always tired. She used to love running. She doesn't do caffeine. I'd rather not go over 60 dollars.",
    "who: female sister; avoid: caffeine; for: new_baby; budget: 60 USD",
  ],
  [
    "looking for something for my 9yo, he's all about Pokemon and soccer right now. he has tons of lego already",
    "who: 9 male; likes: pokemon, football_fan, building_blocks; has: lego",
  ],
  ["She's allergic to cats but loves dogs", "who: female; likes: dogs; avoid: cats"],
  ["He loves everything except golf", "who: male; avoid: golf"],
  ["Please nothing edible", "avoid: edible"],
  ["She's off sugar and she's given up wine", "who: female; avoid: sugar, wine"],
  [
    "Girlfriend (27). Likes: plants, pottery. Doesn't like: jewelry, perfume. Has: Kindle, AirPods. Budget: 30-50",
    "who: 27 female girlfriend; likes: houseplants, pottery; avoid: jewelry, fragrance; has: Kindle, AirPods; budget: 30-50 USD",
  ],
  ["She is alergic to nuts", "who: female; avoid: nuts"],
  ["no gag gifts, no gift cards", "avoid: gag gifts, gift cards"],
  ["My brother is no longer into gaming", "who: male brother; avoid: gaming"],
];

test.each(DESCRIPTIONS)("finds what is ruled out or owned: %s", (description, understood) => {
  expect(summary(description, "en")).toBe(understood);
  expect(summary(description, "de"), "under another locale").toBe(understood);
});
