export const en = {
  interests: "What do they enjoy in their free time?",
  age: "How old are they?",
  budget: "How much would you like to spend?",
};
