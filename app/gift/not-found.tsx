export { default } from "../orders/not-found";
