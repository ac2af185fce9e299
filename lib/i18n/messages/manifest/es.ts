import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  subtitle: "Un regalo en 60 segundos",
  description:
    "Encuentra ideas de regalo en el catálogo de una tienda, dentro de tu presupuesto y con un motivo real para cada una.",
  sells: "La tienda vende: {sells}.",
  finding:
    "Dile a {name} para quién es el regalo, qué le gusta y cuánto quieres gastar. Recibirás hasta siete regalos del catálogo de la tienda, cada uno con su motivo. Lo que descartes queda fuera, igual que lo agotado o lo que supere tu presupuesto.",
  choosing:
    "Abre un regalo para ver sus detalles, pide otros parecidos, compara hasta cuatro y guarda una lista para compartirla con la familia.",
  ordering:
    "{checkout, select, test {Los pedidos son de prueba: no se cobra ni se entrega nada.} shop {Cuando elijas, un enlace te lleva a la web de la tienda para hacer el pedido.} invoice {Cuando elijas, confirma el pedido en la página de la tienda y paga con factura.} other {Cuando elijas, confirma el pedido y paga fuera del chat.}}",
  demoBrother: "Un regalo para mi hermano de 25 años, le gustan el fútbol y los juegos de mesa, hasta {budget}",
  demoMother: "A mi madre le encanta la jardinería. ¿Ideas para su cumpleaños por menos de {budget}?",
  demoColleague: "Algo para un compañero de trabajo que adora el café, menos de {budget}",
  friendLikes: "Un regalo de cumpleaños para un amigo. Su afición: {interest}. Hasta {budget}",
  motherLikes: "Ideas de regalo para mi madre. Su afición: {interest}. Menos de {budget}",
  colleagueLikes: "Algo para un compañero de trabajo. Su afición: {interest}. Menos de {budget}",
  forFriend: "Busca un regalo de cumpleaños para un amigo",
  forMother: "Ideas de regalo para mi madre",
  forColleague: "Un regalo para un compañero de trabajo, ni idea de qué",
};
