import type { Tool } from "../define-tool";
import { compareGifts } from "./compare-gifts";
import { createGiftOrder } from "./create-gift-order";
import { getGift } from "./get-gift";
import { getOrderStatus } from "./get-order-status";
import { profileToSegments } from "./profile-to-segments";
import { recommendGifts } from "./recommend-gifts";
import { saveGift } from "./save-gift";
import { searchGifts } from "./search-gifts";
import { similarGifts } from "./similar-gifts";
import { startGiftSession } from "./start-gift-session";
import { updateShortlist } from "./update-shortlist";

export const TOOLS: readonly Tool[] = [
  searchGifts,
  recommendGifts,
  profileToSegments,
  getGift,
  similarGifts,
  compareGifts,
  startGiftSession,
  updateShortlist,
  createGiftOrder,
  getOrderStatus,
  saveGift,
];
