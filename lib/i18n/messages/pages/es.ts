import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  giftFinder: "Buscador de regalos",
  loading: "Cargando…",
  notLoaded: "No se pudo cargar. Revisa tu conexión.",
  tryAgain: "Reintentar",
  shortlist: "Lista de regalos",
  sharedWithYou: "Compartida contigo solo para verla, con los precios de hoy.",
  emptyShortlist: "Aún no hay nada en esta lista.",
  forWhom: "Para {name}",
  total: "Total sin envío",
  soldOut: "Agotado",
  noLongerSold: "Ya no se vende",
  seeInShop: "Ver en la tienda",
  findGift: "Buscar un regalo",
  notFound: "Esta página no existe",
  notFoundAdvice: "Puede que el enlace esté incompleto o haya caducado. Revísalo o pide uno nuevo.",
  failed: "Algo salió mal",
  failedAdvice: "El fallo es nuestro. Inténtalo de nuevo en un momento.",
  reference: "Referencia {reference}",
};
