import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  language: "Español",
  privacy: "Privacidad",
  terms: "Condiciones de uso",
  support: "Ayuda",
  contact: "Contacta con la tienda",
  noContact: "La tienda aún no ha indicado una dirección.",

  privacyIntro:
    "La tienda que gestiona {name} es responsable de los datos que se describen aquí. No necesitas una cuenta, y nada se vende ni se usa con fines publicitarios.",
  dataHeading: "Qué usamos y para qué",
  dataSearch:
    "Para buscar regalos usamos lo que tú o tu asistente enviáis sobre la persona: aficiones, edad, relación, ocasión, presupuesto y lo que hay que evitar. La petición no se guarda, y el asistente no nos envía el resto de tu conversación.",
  dataCounts:
    "Para mejorar el surtido guardamos totales diarios de búsquedas por afición, ocasión y franja de precio. Una afición para la que no hubo nada puede guardarse con hasta tres de tus palabras. Estos totales no indican quién preguntó.",
  dataShortlist:
    "Una lista contiene los regalos que guardas, para quién dices que son y tu idioma. Cualquiera que tenga su enlace puede leerla.",
  dataOrder:
    "Para tramitar un pedido guardamos los regalos, tu nombre y correo, los datos de empresa si los hay, el nombre y la dirección postal o de correo del destinatario, tu mensaje y la fecha de entrega. Nunca vemos datos de tarjetas.",
  dataHandOff:
    "Para preparar un pedido guardamos los regalos y, si los indicas, el mensaje, la fecha de entrega y el correo del destinatario. La dirección y el pago los introduces en la web de la tienda, con su propia política de privacidad.",
  dataTechnical:
    "Para evitar abusos contamos las peticiones por dirección de red y por el identificador anónimo que envía el servicio de chat. Los contadores desaparecen en una hora. Nuestro registro no contiene esos datos ni nada de lo que escribes.",
  dataBrowser:
    "No usamos cookies con los compradores. En la web, tu navegador conserva la conversación hasta que cierras la pestaña, y la clave de tu lista hasta que borras los datos del sitio.",
  recipientsHeading: "Quién los recibe",
  recipientsAlways:
    "La tienda, su proveedor de alojamiento y quien entrega tu pedido. Tu servicio de chat ve nuestras respuestas, según su propia política. Los servidores de las fotos de productos ven tu dirección de red al cargarlas.",
  recipientsMail: "El proveedor de correo de la tienda transmite los mensajes sobre un pedido.",
  recipientsStripe: "Stripe cobra el pago y recibe tu correo, los artículos y el total del pedido.",
  recipientsModel:
    "Lo que escribes en el chat de la página de inicio de este sitio, y los regalos encontrados, se envía al proveedor del modelo de lenguaje que responde. Nosotros no lo guardamos.",
  retentionHeading: "Cuánto tiempo los guardamos",
  retentionShopping:
    "Los totales diarios se guardan {counts, plural, one {# día} other {# días}}. Una lista se borra {session, plural, one {# día} other {# días}} después de su último uso.",
  retentionOrders:
    "Un pedido que no confirmas se borra {unused, plural, one {# día} other {# días}} después de caducar. Los datos personales de uno que no se paga aquí se eliminan {unpaid, plural, one {# día} other {# días}} después de terminar. El registro de correos enviados se guarda {mail, plural, one {# día} other {# días}}, y un formulario por corregir, unos {draft} minutos.",
  retentionRecords:
    "Los pedidos pagados permanecen en los archivos de la tienda hasta que esta los borra. Sus copias de seguridad pueden conservar datos más tiempo.",
  controlsHeading: "Tus opciones",
  controls:
    "Puedes quitar regalos de tu lista y desconectar la aplicación en tu servicio de chat cuando quieras. Para consultar, corregir o borrar los datos de un pedido, como comprador o destinatario, escribe a la tienda. Tras el borrado solo queda lo que exige su contabilidad: artículos, importes, país y fechas.",

  termsIntro:
    "{name} sugiere gratis regalos del catálogo de una tienda. Esa tienda es la vendedora de todo lo que pidas.",
  suggestionsHeading: "Sugerencias",
  suggestions:
    "Las sugerencias se generan automáticamente con la información de la tienda y pueden contener errores. Si importa una alergia o la edad de un niño, revisa la etiqueta antes de regalar.",
  pricesHeading: "Precios",
  prices:
    "Los precios están en {currency}, sin envío.{tax, select, true { Incluyen impuestos.} false { No incluyen impuestos.} other {}} Los importes en otras monedas y las fechas de entrega son estimaciones. Vale el total que se muestra al pagar.",
  ordersHeading: "Pedidos y pago",
  ordersInChat: "Nada de lo que digas en un chat supone un cobro ni reserva un regalo.",
  ordersCheckout:
    "{checkout, select, test {Aquí los pedidos son de prueba: no se cobra ni se entrega nada.} shop {Pides y pagas en la web de la tienda, según sus condiciones de venta.} invoice {Confirmas en la página del pedido y pagas con factura. Un pedido que no se paga a tiempo caduca.} other {Confirmas en la página del pedido y pagas con Stripe. Un pedido que no se paga a tiempo caduca.}}",
  returnsHeading: "Devoluciones",
  noReturnsPolicy: "Consulta a la tienda para devolver o cambiar un regalo.",
  legalRights: "Nada de lo anterior limita los derechos que la ley te reconoce como consumidor.",
  useHeading: "Uso correcto",
  use: "Debes tener al menos 13 años y la edad legal para comprar lo que pides. Da datos de otras personas solo para enviarles un regalo. No compartas el enlace de tu pedido: quien lo tenga puede abrirlo. El uso excesivo o automatizado puede limitarse.",

  supportIntro: "Respuestas a las preguntas habituales. Para lo demás, escribe a la tienda.",
  startHeading: "¿Cómo empiezo?",
  start:
    "En ChatGPT, escribe @ y elige {name}. Di para quién es el regalo, qué le gusta y tu presupuesto, por ejemplo: «{example}».",
  nothingFitsHeading: "¿Por qué hay tan pocas ideas?",
  nothingFits:
    "Solo se muestran regalos disponibles que cumplen todo lo que pides. Menciona otra afición, sube el presupuesto o descarta menos cosas.",
  noCardsHeading: "Las tarjetas no aparecen",
  noCards:
    "Vuelve a preguntar en un chat nuevo o pide las ideas como texto: cada respuesta está completa sin las tarjetas.",
  whereHeading: "¿Dónde está mi pedido?",
  where:
    "{checkout, select, test {Aquí los pedidos son de prueba, así que no llegará nada.} shop {Hiciste el pedido en la web de la tienda: consulta su confirmación o escríbele.} other {Abre el enlace de tu pedido o pregunta en el mismo chat. Para cambiarlo o cancelarlo, escribe a la tienda con su número.}}",
};
