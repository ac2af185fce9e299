import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  testMark: "PRUEBA",
  viewOrder: "Ver su pedido",
  placed: "Hemos recibido su pedido",
  notYou: "Si no ha hecho este pedido, ignore este correo. El pedido caducará por sí solo.",
  paid: "Gracias por su pedido",
  fulfilled: "Su regalo está en camino",
  cancelled: "Su pedido se ha cancelado",
  expired: "Su pedido ha caducado",
  refunded: "Su reembolso",
  addressesIn: "La tienda ya sabe adónde enviar su regalo",
  giftSubject: "Un regalo para usted",
  giftReady: "Su regalo digital está listo",
  yourGift: "Su regalo",
  code: "Código o enlace",
  enterAddress: "Indicar su dirección",
  deliverTo: "Entregar a",
  buyer: "Comprador",
  openConsole: "Abrir la consola",
  merchantPlaced: "Nuevo pedido, pendiente de pago",
  merchantPlacedNote:
    "El comprador tiene sus instrucciones de pago. Marque el pedido como pagado cuando llegue el dinero. Las existencias quedan reservadas hasta el {time}.",
  merchantMustWrite:
    "Escriba al comprador sobre el pago y marque el pedido como pagado cuando llegue el dinero. Las existencias quedan reservadas hasta el {time}.",
  merchantPaid: "Pedido pagado",
  merchantPaidNote: "Envíe los regalos y complete el pedido con su número de seguimiento o código de regalo.",
  merchantAwaitAddress: "El destinatario indicará la dirección. Recibirá un correo cuando lo haga.",
  merchantAddress: "Dirección indicada",
  merchantEnded: "Pedido cerrado sin pago",
  merchantEndedNote:
    "Sus existencias vuelven a estar a la venta. Si el dinero llega, puede marcar el pedido como pagado.",
  merchantRefundDue: "Hay que hacer un reembolso",
  merchantRefundDueNote: "Tiene el dinero del comprador por un pedido que no se entregará. Devuélvaselo, por favor.",
  merchantRefundFailedNote:
    "Un reembolso falló en Stripe y el comprador no tiene el dinero. Devuélvaselo de otra forma.",
  merchantWrongAmount: "Un pago no coincide con su pedido",
  merchantWrongAmountNote:
    "Stripe indica un importe, moneda o modo distinto al del pedido. Compruébelo en Stripe y marque el pedido como pagado o reembólselo.",
  merchantMailFailed: "No se pudo entregar un correo",
  merchantMailFailedNote:
    "Un correo sobre este pedido no llegó al comprador o al destinatario. En la consola puede ver el motivo y reenviarlo.",
};
