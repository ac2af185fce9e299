export const en = {
  subtitle: "Gift in 60 seconds",
  description: "Finds gift ideas for a person in one shop's catalog, within a budget, with a true reason for each.",
  sells: "The shop sells {sells}.",
  finding:
    "Tell {name} who the gift is for, what they like and what you want to spend. It finds up to seven gifts in the shop's catalog and says why each one fits. What you rule out stays out, and so does anything sold out or over budget.",
  choosing:
    "Open a gift for its details, ask for similar ones, compare up to four side by side, and save a shortlist to share with family.",
  ordering:
    "{checkout, select, test {Orders are tests: nothing is charged or delivered.} shop {When you have chosen, a link takes you to the shop's own site to order.} invoice {When you have chosen, confirm the order on the shop's page and pay by invoice.} other {When you have chosen, confirm the order and pay outside the chat.}}",
  demoBrother: "A gift for my brother, 25, who likes football and board games, up to {budget}",
  demoMother: "My mother loves gardening. Birthday ideas under {budget}?",
  demoColleague: "Something for a colleague who loves coffee, under {budget}",
  friendLikes: "A birthday gift for a friend who likes {interest}, up to {budget}",
  motherLikes: "My mother loves {interest}. Gift ideas under {budget}?",
  colleagueLikes: "Something for a colleague who likes {interest}, under {budget}",
  forFriend: "Find a birthday gift for a friend",
  forMother: "Gift ideas for my mother",
  forColleague: "A gift for a colleague, no idea what",
};
