import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  welcome: "Te damos la bienvenida",
  demoLead: "Por ahora, tu buscador de regalos muestra productos de ejemplo. En cuatro pasos será tu tienda.",
  openPreview: "Verlo como cliente",
  checklist: "Puesta en marcha de la tienda",
  done: "Hecho",
  setUp: "Configurar",
  change: "Cambiar",
  catalogStep: "Añade tus productos",
  catalogText: "Verás qué cambiaría antes de confirmar.",
  catalogDone: "Última importación: {time}",
  detailsStep: "Describe tu tienda",
  detailsText: "Su nombre, su icono y el correo al que escriben tus clientes.",
  checkoutStep: "Elige cómo se paga",
  checkoutText: "Ahora: {mode}",
  connectStep: "Ponlo a disposición de tus clientes",
  connectText: "En ChatGPT, en tu web o en ambos.",
  connector: "URL del conector",
  connectorHint:
    "En los ajustes de ChatGPT, activa el modo de desarrollador y añade una aplicación con esta dirección, sin autenticación.",
  snippet: "Código para tu web",
  snippetHint: "Pégalo en una página de {site}, donde deba aparecer el buscador. No funciona en ninguna otra web.",
  snippetNeedsUrl: "Solo funciona en tu web, así que indica antes su dirección en el paso 2.",
  notPublic:
    "ChatGPT y tus clientes necesitan una dirección pública https://, y este servidor aún no la tiene. Pide a quien lo administre que defina PUBLIC_URL.",
  copy: "Copiar",
  copied: "Copiado",
  toFulfil: "Pedidos por enviar",
  awaitingPayment: "Pendientes de pago",
  requestsThisWeek: "Consultas en 7 días",
  unmetThisWeek: "Intereses sin oferta en 7 días",
  flaggedOrders: "{count, plural, one {# pedido necesita} other {# pedidos necesitan}} un reembolso o revisar el pago.",
  failedMail: "{count, plural, one {No se ha podido enviar # correo} other {No se han podido enviar # correos}}.",
  failedRefresh:
    "La última actualización del catálogo ha fallado: los precios y las existencias pueden estar desfasados.",
};
