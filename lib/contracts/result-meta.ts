// Keys in a tool result's `_meta`, which a host gives to the widget and keeps from the model.

/** The widgets' messages in the shopper's language, unless that is English. */
export const WORDING_KEY = "giftgenius/wording";
/** Why the call was refused: its code and facts. */
export const REFUSAL_KEY = "giftgenius/refusal";

/** In a call's `_meta`: "site" from the finder on the shop's own site. It only sorts the counts. */
export const CHANNEL_KEY = "giftgenius/channel";
