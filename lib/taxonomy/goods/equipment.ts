import type { Goods } from "./types";

/** What people most often own already. The interests list these too, but not as translations of each other. */
export const EQUIPMENT: Goods = {
  id: "equipment",
  form: "gear",
  theme: 0.5,
  things: [
    "guitar | guitare | ギター | гитара | Gitarre | guitarra",
    "ukulele | ukulélé | ウクレレ | укулеле | Ukulele | ukelele",
    "microphone | micro, microphone | マイク | микрофон | Mikrofon | micrófono",
    "turntable, record player | platine vinyle, tourne-disque | レコードプレーヤー | проигрыватель | Plattenspieler | tocadiscos",
    "bicycle, bike | vélo, bicyclette | 自転車 | велосипед | Fahrrad | bicicleta, bici",
    "scooter | trottinette | キックボード | самокат | Tretroller | patinete",
    "skateboard | skateboard, planche à roulettes | スケートボード, スケボー | скейтборд | Skateboard | monopatín",
    "helmet | casque | ヘルメット | шлем | Helm | casco",
    "racket, racquet | raquette | ラケット | ракетка | Schläger | raqueta",
    "ball | ballon, balle | ボール | мяч | Ball | balón, pelota",
    "dumbbells | haltères | ダンベル | гантели | Hanteln | mancuernas",
    "tent | tente | テント | палатка | Zelt | tienda de campaña",
    "sleeping bag | sac de couchage | 寝袋 | спальный мешок | Schlafsack | saco de dormir",
    "fishing rod | canne à pêche | 釣り竿 | удочка | Angelrute | caña de pescar",
    "telescope | télescope | 望遠鏡 | телескоп | Teleskop | telescopio",
    "microscope | microscope | 顕微鏡 | микроскоп | Mikroskop | microscopio",
    "binoculars | jumelles | 双眼鏡 | бинокль | Fernglas | prismáticos",
    "chess set, chessboard, chess board | jeu d'échecs, échiquier | チェスセット, チェス盤 | шахматная доска, шахматный набор | Schachspiel, Schachbrett | juego de ajedrez, tablero de ajedrez",
    "controller, gamepad | manette | コントローラー | геймпад | Controller | mando",
    "keyboard | clavier | キーボード | клавиатура | Tastatur | teclado",
    "coffee maker, coffee machine, espresso machine | cafetière, machine à café | コーヒーメーカー | кофеварка, кофемашина | Kaffeemaschine | cafetera",
    "coffee grinder | moulin à café | コーヒーミル | кофемолка | Kaffeemühle | molinillo de café",
    "watering can | arrosoir | じょうろ | лейка | Gießkanne | regadera",
  ],
};
