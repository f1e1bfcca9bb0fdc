	.file	"kernels.c"
	.section	.gnu.offload_lto_.profile.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \0061"
	.string	""
	.string	"\002"
	.string	""
	.string	""
	.string	""
	.string	""
	.text
	.section	.gnu.offload_lto_.icf.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \034\305"
	.string	""
	.string	"\220\020"
	.string	"\002"
	.string	"\227\261\237\331\r"
	.string	"\001\240\321\200\327\r"
	.string	""
	.string	"\001"
	.ascii	"\033\300\002"
	.text
	.section	.gnu.offload_lto_.ipa_sra.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \016E"
	.string	""
	.string	"\020\002"
	.string	"\001"
	.ascii	"\034\300\002"
	.text
	.section	.gnu.offload_lto_.inline.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 X\375\001"
	.string	"\344\002L"
	.string	"\002"
	.string	""
	.string	"\315"
	.string	"\201\200\200\306\002h"
	.string	""
	.string	"\002\213\001\201\200\200\251\017\201\200\200\320\003d\002"
	.string	""
	.string	"\001"
	.string	"\310\200\003g"
	.string	""
	.string	"\002\201\306\002g"
	.string	"\006"
	.string	""
	.ascii	"\007\b\203Th\242\202s\tl\003X"
	.text
	.section	.gnu.offload_lto_.jmpfuncs.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \024\205"
	.string	""
	.string	"P\b"
	.string	"\002"
	.string	""
	.string	""
	.string	"\001"
	.string	""
	.string	""
	.string	"\001"
	.ascii	"\033\300\002"
	.text
	.section	.gnu.offload_lto_.pureconst.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \013Y"
	.string	""
	.string	"\007"
	.string	""
	.string	""
	.string	"\002"
	.ascii	"\272\005\001\272\005"
	.text
	.section	.gnu.offload_lto_.ipa_modref.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \016E"
	.string	""
	.string	"\020\002"
	.string	"\001"
	.ascii	"\034\300\002"
	.text
	.section	.gnu.offload_lto_.lto.3c4b01a2fdcb29e5,"e",@progbits
	.string	"\f"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	"\001"
	.text
	.section	.gnu.offload_lto_polyopt_transpose.nvptx.0.14.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375`\323\0075&"
	.string	"jE8\016C\220\334I:\230,\340\272\032\263\272\277\002c \006\004\002a*\"\216gN\005\"\313\251Y\234\301\327LB\200#\034Nh\""
	.string	"\254\204\002\311\307|y\347q!\035\302\267Y4\004\004\311xC\215\220\235\222L\001\302"
	.string	"\263"
	.string	"\341"
	.string	"\315\201.\023\350&\210\356Rt\021DW)\272\007\242k \272I\237\213\024\335\002\237{\364\271\004\242k\364\271\003>\267(\272\002>\227(\272C\237\033 \272"
	.string	"\322\025J7(\272\270t\222y\273\013\332\215vo\327vsDQ\030*\371\323'l\223b\224\b\265M\267\311$\233\230\245\223\306I\352!\001\362#\f{\021\212\004\224_{y\004\346\007\224F`~5k\345d\017IHB\210\332\016=a\030F\375H\232%\320\r\374\342m\326\354\261v\226@75\203i\376n\274\"@\3302\276\371\301&\264\246\303\037Z\333\021sa\030\346\223\264\21754\373\306\013\303\260\356\261\006$\213\313\266>\332\026ioA\002-.\277z\313)\277\\\233\231\313\361\260M(2\032\247\231\004+g\200\371Ex\372\b\222\303\177\322a\030\236\375mP\t\336\253\216\016\357\351\215\026\274{|\256\360@\373Y\333;\363\333\332\214a\030\206\275\221\366sE|n\210tAD\367Ct=D\267\303\347rHwCt5D7Ct1\200\256\027\350^"
	.ascii	"]\013\321\345E\267Bt\273\242\313\025\335\255\350j}.\205\350f"
	.ascii	"}.\326\347N\210\356\325\347J\370\\\253\350V}.\325\347N\245+\225"
	.ascii	"nT\272\273t#|.\324\347>H\327At\237\242\353\024\335\006\237\253"
	.ascii	"K\227At\027D\267)\272\n@\007`\031\210k\326I\302\375\0133\307"
	.ascii	"\337\333p\274I:s\342\300\311\036m\035\342\034.BN\276q\003'\331"
	.ascii	"\254\361\245\016\342\303\355\341\035\376\201w\017f\262\353"
	.string	"\035p\340I5ip\330I4gf4\345w\337\360Lc\242\341\231\341\030\256\201\211H\206\034\223]\307\360\214I\003\364\272p\013\367J2\331\365\013\2679Y\006\362n\341\251\026\245\302\267\316\213Y\006j\275\002\327\263\336\365L\033\222\3132\360\352\\\317\264%\024\2765\341Z_\266\fHu\n\3174?X\317bJ2\220\352XO56\264\t\317\264(\022~e\365\251Kx\246\211A\363\237V\335\352\251\346'\277\310(\253\n\222^\272\224\020\222\\\266x5\235\231\021I-Y\206$\226+V\332\213j\315\214d\025*<\247\374jV$\247\264\270\246\224\006\325\232\322\345 \230\220\322\225\030\243\221T-\023S\272\022*\302\222\306\216\252ec\247\242\305\327X\n\035U\025\331\256F\214\027H\025s\305\270^\255)]\016\202\224.guE\266\013\373B\021#\214\305.\306\330\356k\254F\n\245\254\253\023`/\276\304V"
	.string	"5\305\216F\030\030\f10\027A\r\003\023\213\222\361b,\n\327\0133\2067\322\026J\233\034Gk\004\202:\216\355\301u\207JB\226\341\203x\241;xztz\203?-\335I\351\r\314\234\220\361B\"It\177\320\031,\370\233\256\340\013\226\336\244t\005_{a\030\336\336V&sLO\360\234\322\231\226\236"
	.string	"\301\r|)\351\b\016\274\300\225\304\244\321\017 \335"
	.string	"\201'\205I\242#\035\275@\202I\242\037\021\030p\243\242\007\370"
	.string	"\001/\0220t\242<OC"
	.ascii	"\036\340N\016\200\3203(\006\200\247\250\2414\303\221E\"\005)"
	.ascii	"\247\240 i\f\320\002\021\032\242y\021 \271b\026\315\246\205\235"
	.ascii	"1,\243{\356\241\235\201\255\331'\013H4$F7\235\377\230\2353\236"
	.ascii	"^s\300\240\305\205\024-\352\333\210\314\350[\327\255\251\003"
	.ascii	"3\244L\277I\001\231\245\263@j\371\023t\370\021\313\247\200-\206"
	.ascii	"\270U\363\276\2556 ]O\247\213\274\215^\376M\272\216\033r\273"
	.ascii	"=\035\247\274\333s~\340\177{\334\364S))\274\375E2l\004A\215."
	.ascii	"Y\376\004X\257d\313\222\304\001\261VN\334\200\355\n]\361\212"
	.ascii	"\n^W\331\303\3716b\223\242MN\022\225uJp\245'\b\013f||\330\257"
	.ascii	"B\320\205\247\306P\213\277\342\317E|\214\037u\033\3060v\310\005"
	.ascii	"\227\b\016g[k\342\316\364\nX\b\371\277\376-\203-\222\215X\337"
	.ascii	"\261 \310?(\211*\312\244\247\347\211*\242\002\006\bZhZ\340\025"
	.ascii	"I\r,\035\272\"\220m\320\f\fSt\271\203\017\240/,M}\263N\261\324"
	.ascii	"h\005\177\346\236\243\236~\222\261\336\b\210\217T \316\367\005"
	.ascii	"\365\323&?\341\034\317\361\214\2736n\307\242\002"
	.text
	.section	.gnu.offload_lto_polyopt_sweep.nvptx.1.15.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375`\024\007E#"
	.string	"\372@`\rI\220\330Q:\204b\347\3365\3561\323\037+\017<\367\275\3561\002\\A\025\031\020!\t\3630\335\212\341\343\350\265\205\237\316\225\223\371\022"
	.string	""
	.string	""
	.string	""
	.string	"\210\230\221\037\t\252\335\315q\355-\362Z\215O^.\013\332m\177\223-\245L\001\264"
	.string	"\253"
	.string	"\320"
	.ascii	"\223\217\233\374\241\311\027*\371\267\222\037T\362\201&\3376"
	.ascii	"\371?\223\3573\371=\223\317\263\374\235\311\327\231\374\234\311"
	.ascii	"\307\231\374\233\311\267Y\034\273\265\346\323\230O\231_2\177"
	.ascii	"2\277\231\317\314\337\003<\265\322H\246\251Y\326\t\r\233\377"
	.ascii	"\313\377\332\330\033\304\305\361.7d\214\023&jE>=\210\266\345"
	.ascii	"\221k\243[\322\326\207ny\342\357e\2211\252\202\037F\020gj\255"
	.ascii	"\275\206\261\304\245\315h9\233\211_\021daK\233\031\231\026\271"
	.ascii	"\234\001Y\2348\356\334b\342hC\366\201;\207\f\304\314\325Z7\307"
	.ascii	"\362\b\2621\346\031\260\326z\026Avb_\333\377#\376\263\370i\225"
	.ascii	"\013\344\177m\313s\326n\313\334\277\233\023\353\372\257\217\340"
	.ascii	"\273\024\021\300\343\310\245\177u\004\207\337\031W{\201n\271"
	.ascii	"\353\035\201B\214\223\313\265\326\260\356\2627-\255\021\204\371"
	.ascii	"\300h\316\341\247\365\242i!$\304X\207\375\3100\356\262\177g\255"
	.ascii	"\265\276]\374\224o\200\362\201\224_`\371\004&_\213\362\263\226"
	.ascii	"\377\233|,\312\037\260\374\253\311\267\232\374\252\311\247*\371"
	.ascii	"S%_\252\344GM\276o\362\241&\2777\371\274\311\177\242|'\312oZ"
	.ascii	">\323\362\005L\376\322\344\357(_G\371J\224\237\264|\244\311?"
	.ascii	"\242\374\334\362\215&\277\210\362\211\226\037 :=;\352$\223\311"
	.ascii	"\344\016)O\343\364\331x\034\033\263\324#&\307\323\273\223s3\351"
	.ascii	"\220\332|\303\334l\272|b\206\313.\363\220f\301|\351\302eE\374"
	.ascii	"g`\017h\003\005:\253\201b\273EK],W\272\231\232\200Vw\007\255"
	.ascii	"\020[\205Jq\247H\341f\352\037Vs\203,;\244V\215Ub\241<!\261M\230"
	.ascii	"\\@\332f\352\253\336\242\r\253"
	.string	"\336\252\246j+\243\024Us\207t\327T\275s3\320)\251\216\352\251^\343q\366e\207\324\327R\275\306\035\276\336uT\257\261\007T\363\332\327\353\245\206\352-\252\330\272C\372\324\275\336b\2151N\336\251yM\375\324k\\C|\261F\212l\305X\"C\020 \205\021g\254\220 \300\335\226'\312X\344_{\377\371t9\247\005P\272-!\206\333\177\013|\272\255\007\301\233\320\366\337\006\336\003\t\\\302.]\224T\006\236\206\n_A\007\343\203i\365\177>]\316\tJ\227\233\252\312\300\013r9\250\020\214\300\253 \344q\t5t\341\254\250\030x}q\201A\240\275\213\207!\350E\001\314k\002\200\007\275\300z\026\276\204\275\032\262\356\254\355\342\277\232,b=\366I\323u\355\250\324D\255K\352\\+\021w$\321\336i\244\243\246V\026\327G\300\\\331;mT\324\345FY\\\027m\231\004\030\200u\305\214\023\315\336\351"
	.string	"\270\236C-\324\270%k\353\241U\2627-T\036Yk\235uY\222\275\0055P\337\026\311\332:\310\3267\r\364\323:m\363\351\234\3769\2628\355\323\233ck\305\032d\266\247\003\200\222\250aHD\r62\023\244(%I\2061\300\002\021\"\032=\021"
	.string	"I\205,\233\026\026\353\006\254\271\013\327\263#\207\226SJVI\246]\005;\232 s\344\311N\305\240\335\312"
	.string	"\b\327p\031\017EJz\362\003\373x\247\225\212\022\024E\272'<\350\335:\313\016\210"
	.string	"\304\370\231_\314\320h\006\355\205\236sFVR~\003\255\364_\335\234\260h\265\267\202\225\r\204\3472\n\020%\277(\265Gy\374u\306l\270\225\215\326\277|]\212:\035\367CU)\352\232?\204\362!\024\n[\236\272\274\322"
	.string	"\274\363\344\253\264\210\2207\315\r^\255Q\032i\200%\006"
	.ascii	"X\275\377\216\002\311\307{e\004;0\323a\020cz\310d\f\b\317tKa"
	.ascii	"\225^\276\265\017\013\001\223?\231\311\304\266\250`\347\217\344"
	.ascii	"\363\367\217\324&\332\357\302\246\362Fw\267\235\341\205\016\317"
	.ascii	"<&$i\205\272L\003\020\237\377\320\306\377\222\202\264I=\300c"
	.ascii	"\002\270x\245>[A\377"
	.text
	.section	.gnu.offload_lto_.symbol_nodes.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 65\001"
	.string	"\3602"
	.string	""
	.string	""
	.string	""
	.string	"\002\016\177"
	.string	"\200\200\200\200\004\001\220\316"
	.string	""
	.string	"\177"
	.string	""
	.string	"\250\321\202\002\017\177\001"
	.string	"\002"
	.ascii	"\200\206\313\3161"
	.text
	.section	.gnu.offload_lto_.refs.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \005)"
	.string	""
	.string	"\001"
	.string	""
	.string	""
	.string	""
	.text
	.section	.gnu.offload_lto_.offload_table.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 \tI"
	.string	""
	.string	"\005"
	.string	""
	.string	""
	.string	"\001"
	.string	"\001\001"
	.text
	.section	.gnu.offload_lto_.decls.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375`!\004=\036"
	.string	"\306;\316I\240Zm:\240\027\267z\205\355K\227\313\337'`\343X#\037\030v\266\"\242\3653\312\217\345pV\324\237\207\355\333n\034o\373\374;\227v}\004\267\360\314Q\030\007\2013\024\270\235\301\253\340n.K\312\363\301\221FC\226\310\024\262"
	.string	"\261"
	.string	"\270"
	.ascii	"*\357\262\375Bwl\212\266k\016HF\223\250$t\3271\022\360vk\232"
	.ascii	"\205\336\225{\3359'D\235\362\355f\273s\254\260\336NH\256\247"
	.ascii	"\313\212\221s\264\2739\266\001C\247\264\222W\327Yh\323*\202\250"
	.ascii	"{\253a<\310q\356vwQ\353r\334Mt\323n\335\n\342he1Ei\013\350\335"
	.ascii	"\371B\247\264\006 \322\255E\335\224\304\335\335*\332*\255\261"
	.ascii	"*R-S\353n\216\321\027k3\365\026\233\216m\3566\332\335\254\006"
	.ascii	"t\202\3521\003\f{I\377}\377\277\374\327\362\277\352?\207\377"
	.ascii	"\005\306\237e\374\357\375\237\372\017\336\365\373\375~\377C\374"
	.ascii	"\207\362\273\264\002\020\316\272\221\241\316Q?)\242\321\001\205"
	.ascii	"\005\206W1\362\222\363\375I\020G\373s\001\206\3770r\222\263\222"
	.ascii	"\237\004Pe\206E\0310\274\207\221\217\234\221\374$\316\222\021"
	.ascii	"\031\034`x\r#\0279\033\371I\222\312\323\231\026\f\217ad\"g\336"
	.string	"O2\233\034;\037`x\nO?\251\203D\315\r `x\237\361\007\306\363\232\221G\215\224\f\030\376\347\351\377\337\320}6\217\212\266\273V]\334S}\365\2152b\324I7\001\364\236\335}\236\334\315\346\306\226m\264O4\257\356U\355{\246\2146\233\276\322\335\251\242-\253\276\320{\252\350e\325\261\317FwQ=^6\f\033\320\303\f\013 \204g\345c\f\317P#_\271\256@\346\302[\316W?ga-\017\243\326f\373\346l\361\320S\fyxG\f\331\200\310V\256\337o\305\357\367\373\275\261Z\240\242\027X\025m\327\356\223\261\360\225\263\325\317V\270\352\256\245nf\0303L\307\265c\207\226\0331\374\345\035qd\003\"\325\271G\305Sc\337v\235\027I\t\023S\341),\205\2430\024~\302?\306\363\220\263\323\231\311\317M\330\211\247N \327\255;/R\220\234SL\013/m\372(e\360\263\324y\352w"
	.ascii	"\341c\304n\244n\005.\033POR\300\360e\356\373\025\325\026\032"
	.ascii	"`xn\317<\330\0167 \021Aa\3154+\310pb\266\331\354\304\320\316"
	.ascii	"\001\2746\2735\260\221\3005 /!f\201\247\203\206\fcP\317\020)"
	.ascii	"\226&\r\027T\226\020\222\341\312\031\211\0227\334PI\223\315j"
	.ascii	"4!\363f\223\231\345\002\241 \232\314,\305Yi\326\202\3142gV\322"
	.ascii	"j%\315,G \033\315,qj\263\3626\033\3013\300\247\007\005\316f\242"
	.ascii	"\354\231\r\231\266\241\022\350\206\223\341lf\212\232iC\360\t"
	.ascii	"?>?>\342'\374\304b?\021b\343#\304\\c\330\307-Q\332K\350}\201"
	.ascii	"L\322\360\264X\314\331\307a\370\202i\244\007`\330\0076\373t\336"
	.ascii	"t\237:\3140\322Hj\253ijd,\220\275p\326\031\213\277\210g#\365"
	.ascii	"\355\302X`wc\205\0019 P\0021\310n=\224\263\306\200\340@J\313"
	.ascii	"q\305\221\343\274K\355\311\n\n\234j\244\210\316\343\365!P\007"
	.ascii	"`\2744\316cZ\001\246\370\210\0254\360\033m\236fq\341b\007\300"
	.ascii	"f:g\320\226\302\035]\223\035\336\312\302I\346\350>E\013W\177"
	.ascii	"`\354\007\336r`o\007\016\353@\362G g\332|1x\333\306\260\234\216"
	.ascii	"Rh\032\261H\304\346\370\221\004\177'\207\211\242q*t\341\217X"
	.ascii	"F<\006\034\007\200t#g\321\332\316\313\f8\f"
	.text
	.section	.gnu.offload_lto_.symtab.3c4b01a2fdcb29e5,"e",@progbits
	.text
	.section	.gnu.offload_lto_.ext_symtab.3c4b01a2fdcb29e5,"e",@progbits
	.ascii	"\001"
	.text
	.section	.gnu.offload_lto_.opts,"e",@progbits
	.ascii	"'-fno-openmp' '-fPIC' '-fcf-protection=none' '-foffload-abi="
	.ascii	"lp64' '-iplugindir=/usr/lib/gcc/x86_64-linux-gnu/12/plugin' "
	.ascii	"'-iplugindir=/usr/lib/gcc/x86_64-linux-gnu/12/plugin' '-O2' "
	.string	"'-fplugin=./polyopt.so' '-fplugin-arg-polyopt-force' '-fplugin-arg-polyopt-trace' '-fplugin-arg-polyopt-offload=nvptx' '-fopenacc' '-foffload-options=nvptx-none=-misa=sm_75' '-foffload-options=nvptx-none=-fcf-protection=none' '-fasynchronous-unwind-tables'"
	.text
	.section	.gnu.offload_lto_.mode_table.3c4b01a2fdcb29e5,"e",@progbits
	.string	"(\265/\375 3\231\001"
	.string	"\037"
	.string	""
	.string	""
	.string	"\f"
	.string	""
	.string	""
	.string	"\217\304\200\200\220\200x\201\200\304\210\202\001\240\200\304\210\200\240\311\020\210\200\200\202\240\242\200\200\031"
	.string	"\003QI"
	.string	"\003SI"
	.string	"\003DI"
	.text
	.p2align 4
	.type	polyopt_transpose.nvptx.0, @function
polyopt_transpose.nvptx.0:
.LFB3:
	.cfi_startproc
	cmpq	$0, 24(%rdi)
	movq	%rdi, %rcx
	je	.L1
	movq	32(%rdi), %rax
	xorl	%edx, %edx
	movq	40(%rdi), %rsi
	divl	(%rcx)
	movq	%rsi, %rdi
	shrl	$5, %esi
	andl	$31, %edi
	movl	%eax, %eax
	salq	$5, %rdx
	leaq	(%rsi,%rax,4), %rax
	addq	%rdi, %rdx
	cmpq	$999, %rax
	jg	.L1
	cmpq	$999, %rdx
	jg	.L1
	imulq	$4000, %rax, %rsi
	leaq	(%rsi,%rdx,4), %rsi
	addq	56(%rcx), %rsi
	imulq	$4000, %rdx, %rdx
	leaq	(%rdx,%rax,4), %rax
	addq	64(%rcx), %rax
	movl	(%rax), %eax
	addl	%eax, (%rsi)
.L1:
	ret
	.cfi_endproc
.LFE3:
	.size	polyopt_transpose.nvptx.0, .-polyopt_transpose.nvptx.0
	.p2align 4
	.type	polyopt_sweep.nvptx.1, @function
polyopt_sweep.nvptx.1:
.LFB5:
	.cfi_startproc
	cmpq	$0, 24(%rdi)
	je	.L10
	movl	32(%rdi), %eax
	movl	40(%rdi), %edx
	movq	56(%rdi), %rcx
	salq	$7, %rax
	addq	64(%rdi), %rax
	addq	%rdx, %rax
	cmpq	%rax, %rcx
	jle	.L10
	cmpq	$999, %rax
	jg	.L10
	imulq	$3996, %rax, %rax
	movq	72(%rdi), %rdx
	leaq	(%rax,%rcx,4), %rax
	movl	-4000(%rdx,%rax), %ecx
	imull	-4(%rdx,%rax), %ecx
	addl	%ecx, (%rdx,%rax)
.L10:
	ret
	.cfi_endproc
.LFE5:
	.size	polyopt_sweep.nvptx.1, .-polyopt_sweep.nvptx.1
	.p2align 4
	.globl	total
	.type	total, @function
total:
.LFB1:
	.cfi_startproc
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset 3, -16
	movq	%rdi, %rbx
	subq	$16, %rsp
	.cfi_def_cfa_offset 32
	testb	$4, 13+__cpu_model(%rip)
	je	.L19
	leaq	12(%rsp), %rsi
	call	total.polyopt.0
	testb	%al, %al
	jne	.L31
.L19:
	movdqa	.LC1(%rip), %xmm5
	movq	%rbx, %rcx
	xorl	%esi, %esi
	movdqa	.LC0(%rip), %xmm6
	leaq	4000(%rbx), %rdx
	leaq	4004000(%rbx), %rdi
.L21:
	movq	%rcx, %rax
	movdqa	%xmm6, %xmm3
	pxor	%xmm4, %xmm4
	.p2align 6,,31
	.p2align 4
.L22:
	movdqu	(%rax), %xmm1
	movdqu	(%rax), %xmm0
	movdqa	%xmm3, %xmm2
	addq	$16, %rax
	paddd	%xmm5, %xmm3
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	cmpq	%rdx, %rax
	jne	.L22
	movdqa	%xmm4, %xmm0
	addq	$4000, %rdx
	addq	$4000, %rcx
	psrldq	$8, %xmm0
	paddd	%xmm0, %xmm4
	movdqa	%xmm4, %xmm0
	psrldq	$4, %xmm0
	paddd	%xmm0, %xmm4
	movd	%xmm4, %eax
	addl	%eax, %esi
	cmpq	%rdx, %rdi
	jne	.L21
.L18:
	addq	$16, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 16
	movl	%esi, %eax
	popq	%rbx
	.cfi_def_cfa_offset 8
	ret
.L31:
	.cfi_restore_state
	movl	12(%rsp), %esi
	jmp	.L18
	.cfi_endproc
.LFE1:
	.size	total, .-total
	.section	.rodata.str1.8,"aMS",@progbits,1
	.align 8
.LC2:
	.string	"polyopt: kernels.c:12: not on nvptx (disabled)\n"
	.align 8
.LC3:
	.string	"polyopt: kernels.c:12: not on nvptx (a subscript leaves its row)\n"
	.align 8
.LC4:
	.string	"polyopt: kernels.c:12: not on nvptx (arrays overlap)\n"
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC6:
	.string	"kernels.c:12"
	.section	.rodata.str1.8
	.align 8
.LC11:
	.string	"polyopt: kernels.c:12: ran nvptx\n"
	.text
	.p2align 4
	.type	transpose.polyopt_launch.0, @function
transpose.polyopt_launch.0:
.LFB4:
	.cfi_startproc
	pushq	%r14
	.cfi_def_cfa_offset 16
	.cfi_offset 14, -16
	leaq	polyopt_transpose.nvptx.0(%rip), %rax
	movq	%rdi, %r14
	pushq	%r13
	.cfi_def_cfa_offset 24
	.cfi_offset 13, -24
	pushq	%r12
	.cfi_def_cfa_offset 32
	.cfi_offset 12, -32
	movq	%rsi, %r12
	pushq	%rbp
	.cfi_def_cfa_offset 40
	.cfi_offset 6, -40
	pushq	%rbx
	.cfi_def_cfa_offset 48
	.cfi_offset 3, -48
	subq	$160, %rsp
	.cfi_def_cfa_offset 208
	movq	%rax, (%rsp)
	movq	$0, 8(%rsp)
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L65
	movq	%r14, %rdx
	xorl	%eax, %eax
	movq	%r12, %rsi
	addq	$4000000, %rdx
	seto	%al
	xorl	%ecx, %ecx
	addq	$4000000, %rsi
	seto	%cl
	orq	%rcx, %rax
	jne	.L66
	cmpq	%r12, %rdx
	jle	.L43
	cmpq	%rsi, %r14
	jl	.L67
.L43:
	movdqa	.LC5(%rip), %xmm0
	movq	%rsp, %rsi
	leaq	16(%rsp), %rdi
	leaq	.LC6(%rip), %rdx
	movq	$12000000, 48(%rsp)
	movaps	%xmm0, 16(%rsp)
	pxor	%xmm0, %xmm0
	movaps	%xmm0, 32(%rsp)
	call	polyopt_nvptx_open@PLT
	movq	%rax, %r13
	testq	%rax, %rax
	je	.L35
	movl	$4, %edx
	movl	$4000000, %esi
	movq	%rax, %rdi
	xorl	%ebx, %ebx
	call	polyopt_device_buffer@PLT
	movq	%rax, %rbp
	.p2align 6,,31
	.p2align 4
.L44:
	leaq	(%r14,%rbx), %rsi
	movq	%rbx, %rdx
	movl	$4000, %ecx
	movq	%rbp, %rdi
	call	polyopt_device_copy_in@PLT
	addq	$4000, %rbx
	cmpq	$4000000, %rbx
	jne	.L44
	xorl	%ebx, %ebx
	.p2align 6,,31
	.p2align 4
.L45:
	leaq	(%r14,%rbx), %rsi
	movq	%rbx, %rdx
	movl	$4000, %ecx
	movq	%rbp, %rdi
	call	polyopt_device_copy_out@PLT
	addq	$4000, %rbx
	cmpq	$4000000, %rbx
	jne	.L45
	movl	$4, %edx
	movl	$4000000, %esi
	movq	%r13, %rdi
	xorl	%ebx, %ebx
	call	polyopt_device_buffer@PLT
	movq	%rax, %r14
	.p2align 6,,31
	.p2align 4
.L46:
	leaq	(%r12,%rbx), %rsi
	movq	%rbx, %rdx
	movl	$4000, %ecx
	movq	%r14, %rdi
	call	polyopt_device_copy_in@PLT
	addq	$4000, %rbx
	cmpq	$4000000, %rbx
	jne	.L46
	movdqa	.LC7(%rip), %xmm0
	movq	%r13, %rdi
	leaq	64(%rsp), %rsi
	movq	$0, 128(%rsp)
	movq	%rbp, 136(%rsp)
	movaps	%xmm0, 64(%rsp)
	movdqa	.LC8(%rip), %xmm0
	movq	$0, 144(%rsp)
	movaps	%xmm0, 80(%rsp)
	movdqa	.LC9(%rip), %xmm0
	movq	%r14, 152(%rsp)
	movaps	%xmm0, 96(%rsp)
	movdqa	.LC10(%rip), %xmm0
	movaps	%xmm0, 112(%rsp)
	call	polyopt_device_launch@PLT
	movq	%r13, %rdi
	call	polyopt_device_close@PLT
	testq	%rax, %rax
	je	.L35
	movl	$1, %eax
	xchgb	polyopt_traced.8(%rip), %al
	testb	%al, %al
	je	.L47
.L48:
	movl	$1, %eax
.L32:
	addq	$160, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 48
	popq	%rbx
	.cfi_def_cfa_offset 40
	popq	%rbp
	.cfi_def_cfa_offset 32
	popq	%r12
	.cfi_def_cfa_offset 24
	popq	%r13
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	ret
.L47:
	.cfi_restore_state
	call	__errno_location@PLT
	movl	$33, %edx
	movl	$2, %edi
	leaq	.LC11(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L48
.L67:
	movl	$1, %eax
	xchgb	polyopt_traced.6(%rip), %al
	testb	%al, %al
	je	.L68
.L35:
	xorl	%eax, %eax
	jmp	.L32
.L68:
	call	__errno_location@PLT
	movl	$53, %edx
	movl	$2, %edi
	leaq	.LC4(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L32
.L66:
	movl	$1, %eax
	xchgb	polyopt_traced.5(%rip), %al
	testb	%al, %al
	jne	.L35
	call	__errno_location@PLT
	movl	$65, %edx
	movl	$2, %edi
	leaq	.LC3(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L32
.L65:
	movl	$1, %eax
	xchgb	polyopt_traced.4(%rip), %al
	testb	%al, %al
	jne	.L35
	call	__errno_location@PLT
	movl	$47, %edx
	movl	$2, %edi
	leaq	.LC2(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L32
	.cfi_endproc
.LFE4:
	.size	transpose.polyopt_launch.0, .-transpose.polyopt_launch.0
	.p2align 4
	.globl	transpose
	.type	transpose, @function
transpose:
.LFB0:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset 6, -16
	movq	%rdi, %rbp
	pushq	%rbx
	.cfi_def_cfa_offset 24
	.cfi_offset 3, -24
	movq	%rsi, %rbx
	subq	$24, %rsp
	.cfi_def_cfa_offset 48
	call	transpose.polyopt_launch.0
	testb	%al, %al
	jne	.L69
	testb	$4, 13+__cpu_model(%rip)
	je	.L73
	movq	%rbx, %rsi
	movq	%rbp, %rdi
	call	transpose.polyopt.1
	testb	%al, %al
	jne	.L69
.L73:
	movq	%rbp, %r10
	movq	%rbx, %r9
	leaq	4000000(%rbx), %rdi
	movabsq	$-4294967296, %r8
	leaq	4004000(%rbx), %r11
.L72:
	movq	%r10, %rcx
	movq	%r9, %rdx
	.p2align 6,,31
	.p2align 4
.L74:
	movl	4000(%rdx), %eax
	movl	(%rdx), %esi
	pxor	%xmm1, %xmm1
	addq	$16, %rcx
	movaps	%xmm1, (%rsp)
	movdqu	-16(%rcx), %xmm0
	addq	$16000, %rdx
	salq	$32, %rax
	orq	%rax, %rsi
	movq	8(%rsp), %rax
	movq	%rsi, (%rsp)
	movl	-8000(%rdx), %esi
	andq	%r8, %rax
	orq	%rsi, %rax
	movl	-4000(%rdx), %esi
	movl	%eax, %eax
	salq	$32, %rsi
	orq	%rsi, %rax
	movq	%rax, 8(%rsp)
	paddd	(%rsp), %xmm0
	movups	%xmm0, -16(%rcx)
	cmpq	%rdx, %rdi
	jne	.L74
	addq	$4, %rdi
	addq	$4000, %r10
	addq	$4, %r9
	cmpq	%rdi, %r11
	jne	.L72
.L69:
	addq	$24, %rsp
	.cfi_def_cfa_offset 24
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE0:
	.size	transpose, .-transpose
	.section	.rodata.str1.8
	.align 8
.LC13:
	.string	"polyopt: kernels.c:30: not on nvptx (disabled)\n"
	.align 8
.LC14:
	.string	"polyopt: kernels.c:30: not on nvptx (a subscript leaves its row)\n"
	.section	.rodata.str1.1
.LC15:
	.string	"kernels.c:30"
	.section	.rodata.str1.8
	.align 8
.LC16:
	.string	"polyopt: kernels.c:30: ran nvptx\n"
	.text
	.p2align 4
	.type	sweep.polyopt_launch.0, @function
sweep.polyopt_launch.0:
.LFB6:
	.cfi_startproc
	pushq	%r15
	.cfi_def_cfa_offset 16
	.cfi_offset 15, -16
	leaq	polyopt_sweep.nvptx.1(%rip), %rax
	pushq	%r14
	.cfi_def_cfa_offset 24
	.cfi_offset 14, -24
	pushq	%r13
	.cfi_def_cfa_offset 32
	.cfi_offset 13, -32
	pushq	%r12
	.cfi_def_cfa_offset 40
	.cfi_offset 12, -40
	movq	%rdi, %r12
	pushq	%rbp
	.cfi_def_cfa_offset 48
	.cfi_offset 6, -48
	pushq	%rbx
	.cfi_def_cfa_offset 56
	.cfi_offset 3, -56
	subq	$184, %rsp
	.cfi_def_cfa_offset 240
	movq	%rax, (%rsp)
	movq	$0, 8(%rsp)
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L102
	movq	%r12, %rax
	addq	$4000000, %rax
	jo	.L82
	movdqa	.LC5(%rip), %xmm0
	movq	%rsp, %rsi
	leaq	16(%rsp), %rdi
	leaq	.LC15(%rip), %rdx
	movq	$8000000, 48(%rsp)
	movaps	%xmm0, 16(%rsp)
	pxor	%xmm0, %xmm0
	movaps	%xmm0, 32(%rsp)
	call	polyopt_nvptx_open@PLT
	movq	%rax, %rbp
	testq	%rax, %rax
	je	.L80
	movl	$4, %edx
	movl	$4000000, %esi
	movq	%rax, %rdi
	xorl	%r14d, %r14d
	call	polyopt_device_buffer@PLT
	movl	$1, %r15d
	movl	$1000, %r13d
	movq	%rax, %rbx
	.p2align 6,,31
	.p2align 4
.L86:
	xorl	%eax, %eax
	testq	%r15, %r15
	movq	%r13, %rcx
	movq	%rbx, %rdi
	cmovns	%r15, %rax
	subq	$1, %r15
	leaq	(%r14,%rax), %rdx
	subq	%rax, %rcx
	salq	$2, %rax
	leaq	(%rax,%r14,4), %rsi
	salq	$2, %rcx
	salq	$2, %rdx
	addq	$1000, %r14
	addq	%r12, %rsi
	call	polyopt_device_copy_in@PLT
	cmpq	$1000000, %r14
	jne	.L86
	movl	$4004, %r13d
	.p2align 6,,31
	.p2align 4
.L87:
	leaq	(%r12,%r13), %rsi
	movq	%r13, %rdx
	movl	$3996, %ecx
	movq	%rbx, %rdi
	call	polyopt_device_copy_out@PLT
	addq	$4000, %r13
	cmpq	$4000004, %r13
	jne	.L87
	movl	$2, %r13d
	leaq	64(%rsp), %r12
	.p2align 6,,31
	.p2align 4
.L88:
	movl	$1, %eax
	movl	$999, %ecx
	movq	%r12, %rsi
	movq	%rbp, %rdi
	leaq	-999(%r13), %rdx
	movq	%r13, 136(%rsp)
	testq	%rdx, %rdx
	movq	$0, 64(%rsp)
	cmovle	%rax, %rdx
	leaq	-1(%r13), %rax
	movq	$128, 96(%rsp)
	cmpq	%rcx, %rax
	movq	$1, 80(%rsp)
	cmovg	%rcx, %rax
	addq	$1, %r13
	movq	$1, 104(%rsp)
	movq	$1, 88(%rsp)
	subq	%rdx, %rax
	movq	$1, 112(%rsp)
	subq	$-128, %rax
	movq	$3, 120(%rsp)
	sarq	$7, %rax
	movq	%rdx, 152(%rsp)
	movq	%rax, 72(%rsp)
	movq	$8, 128(%rsp)
	movq	$8, 144(%rsp)
	movq	$0, 160(%rsp)
	movq	%rbx, 168(%rsp)
	call	polyopt_device_launch@PLT
	cmpq	$1999, %r13
	jne	.L88
	movq	%rbp, %rdi
	call	polyopt_device_close@PLT
	testq	%rax, %rax
	je	.L80
	movl	$1, %eax
	xchgb	polyopt_traced.12(%rip), %al
	testb	%al, %al
	je	.L89
.L90:
	movl	$1, %eax
.L77:
	addq	$184, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
	popq	%rbx
	.cfi_def_cfa_offset 48
	popq	%rbp
	.cfi_def_cfa_offset 40
	popq	%r12
	.cfi_def_cfa_offset 32
	popq	%r13
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	ret
.L89:
	.cfi_restore_state
	call	__errno_location@PLT
	movl	$33, %edx
	movl	$2, %edi
	leaq	.LC16(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L90
.L102:
	movl	$1, %eax
	xchgb	polyopt_traced.9(%rip), %al
	testb	%al, %al
	jne	.L80
	call	__errno_location@PLT
	movl	$47, %edx
	movl	$2, %edi
	leaq	.LC13(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	movl	%ebp, (%rbx)
.L80:
	xorl	%eax, %eax
	jmp	.L77
.L82:
	movl	$1, %eax
	xchgb	polyopt_traced.10(%rip), %al
	testb	%al, %al
	jne	.L80
	call	__errno_location@PLT
	movl	$65, %edx
	movl	$2, %edi
	leaq	.LC14(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L77
	.cfi_endproc
.LFE6:
	.size	sweep.polyopt_launch.0, .-sweep.polyopt_launch.0
	.p2align 4
	.globl	sweep
	.type	sweep, @function
sweep:
.LFB2:
	.cfi_startproc
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset 3, -16
	movq	%rdi, %rbx
	call	sweep.polyopt_launch.0
	testb	%al, %al
	jne	.L103
	testb	$4, 13+__cpu_model(%rip)
	je	.L107
	movq	%rbx, %rdi
	call	sweep.polyopt.1
	testb	%al, %al
	jne	.L103
.L107:
	leaq	4000(%rbx), %rcx
	leaq	4000000(%rbx), %rdi
.L106:
	movl	(%rcx), %edx
	leaq	-4000(%rcx), %rsi
	movl	$4, %eax
	.p2align 6,,31
	.p2align 4
.L108:
	imull	(%rsi,%rax), %edx
	addl	(%rcx,%rax), %edx
	movl	%edx, (%rcx,%rax)
	addq	$4, %rax
	cmpq	$4000, %rax
	jne	.L108
	addq	$4000, %rcx
	cmpq	%rdi, %rcx
	jne	.L106
.L103:
	popq	%rbx
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE2:
	.size	sweep, .-sweep
	.section	.rodata.str1.8
	.align 8
.LC18:
	.string	"polyopt: kernels.c:21: ran original (disabled)\n"
	.align 8
.LC19:
	.string	"polyopt: kernels.c:21: ran serial\n"
	.text
	.p2align 4
	.type	total.polyopt.0, @function
total.polyopt.0:
.LFB7:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset 6, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register 6
	pushq	%r14
	pushq	%r13
	pushq	%r12
	.cfi_offset 14, -24
	.cfi_offset 13, -32
	.cfi_offset 12, -40
	movq	%rdi, %r12
	pushq	%rbx
	.cfi_offset 3, -48
	movq	%rsi, %rbx
	andq	$-32, %rsp
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	movl	$1, %eax
	jne	.L128
	xchgb	polyopt_traced.26(%rip), %al
	testb	%al, %al
	je	.L129
.L115:
	vmovdqa	.LC17(%rip), %ymm7
	movq	%r12, %rcx
	leaq	4000(%r12), %rdx
	xorl	%esi, %esi
	vpbroadcastq	.LC22(%rip), %ymm6
	leaq	4004000(%r12), %r8
	vpbroadcastq	.LC23(%rip), %ymm5
	.p2align 6,,31
	.p2align 4
.L117:
	movq	%rdx, %rdi
	vmovdqa	%ymm7, %ymm3
	vpxor	%xmm4, %xmm4, %xmm4
	movq	%rcx, %rax
	subq	%rcx, %rdi
	andl	$32, %edi
	je	.L116
	vpaddq	%ymm5, %ymm7, %ymm1
	leaq	32(%rcx), %rax
	vperm2i128	$32, %ymm1, %ymm7, %ymm0
	vperm2i128	$49, %ymm1, %ymm7, %ymm1
	vpaddq	%ymm6, %ymm7, %ymm3
	vpshufd	$216, %ymm0, %ymm0
	vpshufd	$216, %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm0
	vpmulld	(%rcx), %ymm0, %ymm4
	cmpq	%rax, %rdx
	je	.L125
	.p2align 6,,31
	.p2align 4
.L116:
	vmovdqa	%ymm3, %ymm2
	vpaddq	%ymm6, %ymm3, %ymm3
	addq	$64, %rax
	vpaddq	%ymm5, %ymm2, %ymm1
	vperm2i128	$32, %ymm1, %ymm2, %ymm0
	vperm2i128	$49, %ymm1, %ymm2, %ymm1
	vmovdqa	%ymm3, %ymm2
	vpshufd	$216, %ymm1, %ymm1
	vpshufd	$216, %ymm0, %ymm0
	vpaddq	%ymm6, %ymm3, %ymm3
	vpunpcklqdq	%ymm1, %ymm0, %ymm0
	vpaddq	%ymm5, %ymm2, %ymm1
	vpmulld	-64(%rax), %ymm0, %ymm0
	vpaddd	%ymm0, %ymm4, %ymm4
	vperm2i128	$32, %ymm1, %ymm2, %ymm0
	vperm2i128	$49, %ymm1, %ymm2, %ymm1
	vpshufd	$216, %ymm0, %ymm0
	vpshufd	$216, %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm0
	vpmulld	-32(%rax), %ymm0, %ymm0
	vpaddd	%ymm0, %ymm4, %ymm4
	cmpq	%rax, %rdx
	jne	.L116
.L125:
	vmovdqa	%xmm4, %xmm0
	vextracti128	$0x1, %ymm4, %xmm4
	addq	$4000, %rdx
	addq	$4000, %rcx
	vpaddd	%xmm4, %xmm0, %xmm0
	vpsrldq	$8, %xmm0, %xmm1
	vpaddd	%xmm1, %xmm0, %xmm0
	vpsrldq	$4, %xmm0, %xmm1
	vpaddd	%xmm1, %xmm0, %xmm0
	vmovd	%xmm0, %eax
	addl	%eax, %esi
	cmpq	%r8, %rdx
	jne	.L117
	movl	%esi, (%rbx)
	movl	$1, %eax
	vzeroupper
.L111:
	leaq	-32(%rbp), %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%rbp
	.cfi_remember_state
	.cfi_def_cfa 7, 8
	ret
.L129:
	.cfi_restore_state
	call	__errno_location@PLT
	movl	$34, %edx
	movl	$2, %edi
	leaq	.LC19(%rip), %rsi
	movl	(%rax), %r14d
	movq	%rax, %r13
	call	__write@PLT
	movl	%r14d, 0(%r13)
	jmp	.L115
.L128:
	xchgb	polyopt_traced.25(%rip), %al
	testb	%al, %al
	je	.L130
	xorl	%eax, %eax
	jmp	.L111
.L130:
	call	__errno_location@PLT
	movl	$47, %edx
	movl	$2, %edi
	leaq	.LC18(%rip), %rsi
	movl	(%rax), %r12d
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%r12d, (%rbx)
	jmp	.L111
	.cfi_endproc
.LFE7:
	.size	total.polyopt.0, .-total.polyopt.0
	.section	.rodata.str1.8
	.align 8
.LC24:
	.string	"polyopt: kernels.c:12: ran original (disabled)\n"
	.align 8
.LC25:
	.string	"polyopt: kernels.c:12: ran original (a subscript leaves its row)\n"
	.align 8
.LC26:
	.string	"polyopt: kernels.c:12: ran original (arrays overlap)\n"
	.align 8
.LC27:
	.string	"polyopt: kernels.c:12: ran serial\n"
	.text
	.p2align 4
	.type	transpose.polyopt.1, @function
transpose.polyopt.1:
.LFB8:
	.cfi_startproc
	pushq	%r15
	.cfi_def_cfa_offset 16
	.cfi_offset 15, -16
	pushq	%r14
	.cfi_def_cfa_offset 24
	.cfi_offset 14, -24
	pushq	%r13
	.cfi_def_cfa_offset 32
	.cfi_offset 13, -32
	pushq	%r12
	.cfi_def_cfa_offset 40
	.cfi_offset 12, -40
	pushq	%rbp
	.cfi_def_cfa_offset 48
	.cfi_offset 6, -48
	movq	%rdi, %rbp
	pushq	%rbx
	.cfi_def_cfa_offset 56
	.cfi_offset 3, -56
	movq	%rsi, %rbx
	subq	$24, %rsp
	.cfi_def_cfa_offset 80
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L163
	movq	%rbp, %rcx
	xorl	%eax, %eax
	movq	%rbx, %rdx
	addq	$4000000, %rcx
	seto	%al
	xorl	%esi, %esi
	addq	$4000000, %rdx
	seto	%sil
	orq	%rsi, %rax
	movl	$1, %eax
	jne	.L164
	cmpq	%rbx, %rcx
	jle	.L142
	cmpq	%rdx, %rbp
	jl	.L165
.L142:
	xchgb	polyopt_traced.96(%rip), %al
	testb	%al, %al
	je	.L166
.L143:
	xorl	%edx, %edx
	leaq	4(%rbp), %r13
.L151:
	leaq	7(%rdx), %rax
	movl	$124, %ecx
	cmpq	%rcx, %rax
	cmovg	%rcx, %rax
	cmpq	%rax, %rdx
	jg	.L144
	addq	$1, %rax
	movq	%rdx, %r14
	xorl	%esi, %esi
	movq	%rdx, %rdi
	salq	$5, %rax
	imulq	$8000, %rdx, %r12
	salq	$5, %r14
	xorl	%r11d, %r11d
	movq	%rax, %rbp
	movq	%rsi, %rdx
	xorl	%eax, %eax
	jmp	.L147
.L145:
	addq	$64, %rax
	addq	$256, %rdx
	addq	$256000, %r11
	cmpq	$1024, %rax
	je	.L167
.L147:
	leaq	63(%rax), %rcx
	movl	$999, %esi
	cmpq	%rsi, %rcx
	cmovg	%rsi, %rcx
	cmpq	%rcx, %rax
	jg	.L145
	leaq	(%rcx,%r12), %rsi
	negq	%rcx
	movq	%r14, %r9
	movq	%r11, %r15
	leaq	0(%r13,%rsi,4), %r8
	leaq	(%rbx,%r11), %r10
	leaq	-4(%rdx,%rcx,4), %rsi
.L149:
	movq	%rax, 8(%rsp)
	leaq	(%rsi,%r8), %rcx
	leaq	(%r10,%r9), %r11
.L150:
	movl	(%r11), %eax
	addl	%eax, (%rcx)
	addq	$4000, %r11
	movl	-3996(%r11), %eax
	addl	%eax, 4000(%rcx)
	movl	-3992(%r11), %eax
	addl	%eax, 8000(%rcx)
	movl	-3988(%r11), %eax
	addl	%eax, 12000(%rcx)
	movl	-3984(%r11), %eax
	addl	%eax, 16000(%rcx)
	movl	-3980(%r11), %eax
	addl	%eax, 20000(%rcx)
	movl	-3976(%r11), %eax
	addl	%eax, 24000(%rcx)
	movl	-3972(%r11), %eax
	addl	%eax, 28000(%rcx)
	addq	$4, %rcx
	cmpq	%rcx, %r8
	jne	.L150
	addq	$32, %r9
	movq	8(%rsp), %rax
	addq	$32000, %r8
	cmpq	%r9, %rbp
	jne	.L149
	movq	%r15, %r11
	jmp	.L145
.L167:
	movq	%rdi, %rdx
.L144:
	addq	$8, %rdx
	cmpq	$128, %rdx
	jne	.L151
	movl	$1, %eax
.L131:
	addq	$24, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
	popq	%rbx
	.cfi_def_cfa_offset 48
	popq	%rbp
	.cfi_def_cfa_offset 40
	popq	%r12
	.cfi_def_cfa_offset 32
	popq	%r13
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	ret
.L166:
	.cfi_restore_state
	call	__errno_location@PLT
	movl	$34, %edx
	movl	$2, %edi
	leaq	.LC27(%rip), %rsi
	movl	(%rax), %r13d
	movq	%rax, %r12
	call	__write@PLT
	movl	%r13d, (%r12)
	jmp	.L143
.L163:
	movl	$1, %eax
	xchgb	polyopt_traced.93(%rip), %al
	testb	%al, %al
	je	.L168
.L134:
	xorl	%eax, %eax
	jmp	.L131
.L165:
	xchgb	polyopt_traced.95(%rip), %al
	testb	%al, %al
	jne	.L134
	call	__errno_location@PLT
	movl	$53, %edx
	movl	$2, %edi
	leaq	.LC26(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L131
.L164:
	xchgb	polyopt_traced.94(%rip), %al
	testb	%al, %al
	jne	.L134
	call	__errno_location@PLT
	movl	$65, %edx
	movl	$2, %edi
	leaq	.LC25(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L131
.L168:
	call	__errno_location@PLT
	movl	$47, %edx
	movl	$2, %edi
	leaq	.LC24(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L131
	.cfi_endproc
.LFE8:
	.size	transpose.polyopt.1, .-transpose.polyopt.1
	.section	.rodata.str1.8
	.align 8
.LC28:
	.string	"polyopt: kernels.c:30: ran original (disabled)\n"
	.align 8
.LC29:
	.string	"polyopt: kernels.c:30: ran original (a subscript leaves its row)\n"
	.align 8
.LC30:
	.string	"polyopt: kernels.c:30: ran serial\n"
	.text
	.p2align 4
	.type	sweep.polyopt.1, @function
sweep.polyopt.1:
.LFB9:
	.cfi_startproc
	pushq	%r15
	.cfi_def_cfa_offset 16
	.cfi_offset 15, -16
	pushq	%r14
	.cfi_def_cfa_offset 24
	.cfi_offset 14, -24
	pushq	%r13
	.cfi_def_cfa_offset 32
	.cfi_offset 13, -32
	pushq	%r12
	.cfi_def_cfa_offset 40
	.cfi_offset 12, -40
	pushq	%rbp
	.cfi_def_cfa_offset 48
	.cfi_offset 6, -48
	pushq	%rbx
	.cfi_def_cfa_offset 56
	.cfi_offset 3, -56
	movq	%rdi, %rbx
	subq	$88, %rsp
	.cfi_def_cfa_offset 144
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L210
	movq	%rbx, %rax
	addq	$4000000, %rax
	movl	$1, %eax
	jo	.L174
	xchgb	polyopt_traced.3176(%rip), %al
	testb	%al, %al
	je	.L211
.L177:
	leaq	7996(%rbx), %rdi
	leaq	16(%rbx), %rax
	movq	$3, (%rsp)
	movl	$999, %ebp
	movq	%rdi, 72(%rsp)
	movl	$4, %esi
	movl	$248, %edx
	movq	$1, 24(%rsp)
	movq	$1000, 8(%rsp)
	movq	%rax, 48(%rsp)
	xorl	%eax, %eax
	.p2align 6,,31
	.p2align 4
.L179:
	movl	$1997, %ecx
	leaq	998(%rsi), %r13
	movq	%rax, 32(%rsp)
	leaq	-4(%rsi), %r10
	cmpq	%rcx, %r13
	movq	%rdx, 40(%rsp)
	movl	$1, %r11d
	cmovg	%rcx, %r13
	movq	%rdx, %rcx
	notq	%rcx
	shrq	$63, %rcx
	cmpq	%rsi, %rbp
	movq	%r13, %rdx
	setge	%dil
	andl	%ecx, %edi
	cmpb	$1, %dil
	movb	%dil, 23(%rsp)
	sbbq	%rdi, %rdi
	addq	$3, %rdi
.L178:
	cmpq	$1, %r11
	je	.L212
	movq	8(%rsp), %rax
	cmpq	%rax, %rdx
	jge	.L194
.L185:
	addq	$1, %r11
	cmpq	%r11, %rdi
	jne	.L178
	movq	32(%rsp), %rax
	movq	40(%rsp), %rdx
	addq	$4, %rsi
	addq	$4, %rbp
	addq	$4, 8(%rsp)
	addq	$15984, %rax
	addq	$4, 24(%rsp)
	subq	$1, %rdx
	addq	$16000, 48(%rsp)
	addq	$4, (%rsp)
	cmpq	$3996000, %rax
	jne	.L179
	movl	$1, %eax
.L169:
	addq	$88, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
	popq	%rbx
	.cfi_def_cfa_offset 48
	popq	%rbp
	.cfi_def_cfa_offset 40
	popq	%r12
	.cfi_def_cfa_offset 32
	popq	%r13
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L212:
	.cfi_restore_state
	cmpb	$0, 23(%rsp)
	movq	(%rsp), %r14
	je	.L213
	movq	(%rsp), %rcx
	cmpq	%rcx, 24(%rsp)
	jle	.L196
.L188:
	movq	48(%rsp), %rax
	movq	%rsi, %r15
	movl	3996(%rax), %r14d
	movl	7992(%rax), %r13d
	movl	11988(%rax), %r9d
	movl	15984(%rax), %ecx
	.p2align 6,,31
	.p2align 4
.L187:
	movl	%r14d, %r8d
	movl	(%rax), %r14d
	movl	%r13d, %r12d
	addq	$1, %r15
	imull	%r9d, %r12d
	addq	$4, %rax
	imull	%r8d, %r14d
	addl	3996(%rax), %r14d
	imull	%r13d, %r8d
	addl	7992(%rax), %r8d
	movl	%r14d, 3996(%rax)
	movl	%r8d, 7992(%rax)
	movl	%r8d, %r13d
	movl	%r9d, %r8d
	movl	11988(%rax), %r9d
	imull	%ecx, %r8d
	movl	15984(%rax), %ecx
	addl	%r12d, %r9d
	movl	%r9d, 11988(%rax)
	addl	%r8d, %ecx
	movl	%ecx, 15984(%rax)
	cmpq	%r15, %rbp
	jge	.L187
	jmp	.L185
.L213:
	movq	24(%rsp), %r8
	xorl	%eax, %eax
	movq	%rdx, %r14
.L182:
	movq	(%rsp), %rcx
	movl	$998, %r13d
	movq	%rdx, 56(%rsp)
	leaq	0(,%r8,4), %r12
	movq	%rbp, 64(%rsp)
	movq	72(%rsp), %r9
	cmpq	%r13, %rcx
	cmovle	%rcx, %r13
	.p2align 6,,31
	.p2align 4
.L190:
	leaq	-1(%r8), %rcx
	leaq	-999(%r8), %rdx
	cmpq	%r13, %rcx
	cmovg	%r13, %rcx
	cmpq	%r10, %rdx
	cmovl	%r10, %rdx
	cmpq	%rdx, %rcx
	jl	.L193
	imulq	$999, %rdx, %r15
	leaq	(%r9,%r12), %rbp
	imulq	$3996, %rdx, %rdx
	imulq	$3996, %rcx, %rcx
	addq	%r8, %r15
	leaq	4000(%r12,%rdx), %rdx
	addq	%rcx, %rbp
	addq	%rbx, %rdx
	movl	(%rbx,%r15,4), %ecx
	jmp	.L192
	.p2align 4,,10
	.p2align 3
.L195:
	movl	%r15d, %ecx
.L192:
	movl	-4(%rdx), %r15d
	imull	%r15d, %ecx
	addl	%ecx, (%rdx)
	addq	$3996, %rdx
	cmpq	%rdx, %rbp
	jne	.L195
.L193:
	addq	$1, %r8
	addq	$4, %r12
	cmpq	%r8, %r14
	jge	.L190
	movq	56(%rsp), %rdx
	movq	64(%rsp), %rbp
	testb	%al, %al
	je	.L185
	cmpq	%rsi, %rbp
	jl	.L185
	jmp	.L188
	.p2align 4,,10
	.p2align 3
.L196:
	movzbl	23(%rsp), %eax
	movq	24(%rsp), %r8
	jmp	.L182
.L194:
	movq	8(%rsp), %r8
	movq	%rdx, %r14
	xorl	%eax, %eax
	jmp	.L182
.L211:
	call	__errno_location@PLT
	movl	$34, %edx
	movl	$2, %edi
	leaq	.LC30(%rip), %rsi
	movl	(%rax), %r12d
	movq	%rax, %rbp
	call	__write@PLT
	movl	%r12d, 0(%rbp)
	jmp	.L177
.L174:
	xchgb	polyopt_traced.3175(%rip), %al
	testb	%al, %al
	je	.L214
.L172:
	xorl	%eax, %eax
	jmp	.L169
.L210:
	movl	$1, %eax
	xchgb	polyopt_traced.3174(%rip), %al
	testb	%al, %al
	jne	.L172
	call	__errno_location@PLT
	movl	$47, %edx
	movl	$2, %edi
	leaq	.LC28(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L169
.L214:
	call	__errno_location@PLT
	movl	$65, %edx
	movl	$2, %edi
	leaq	.LC29(%rip), %rsi
	movl	(%rax), %ebp
	movq	%rax, %rbx
	call	__write@PLT
	xorl	%eax, %eax
	movl	%ebp, (%rbx)
	jmp	.L169
	.cfi_endproc
.LFE9:
	.size	sweep.polyopt.1, .-sweep.polyopt.1
	.local	polyopt_traced.3176
	.comm	polyopt_traced.3176,1,1
	.local	polyopt_traced.3175
	.comm	polyopt_traced.3175,1,1
	.local	polyopt_traced.3174
	.comm	polyopt_traced.3174,1,1
	.local	polyopt_traced.96
	.comm	polyopt_traced.96,1,1
	.local	polyopt_traced.95
	.comm	polyopt_traced.95,1,1
	.local	polyopt_traced.94
	.comm	polyopt_traced.94,1,1
	.local	polyopt_traced.93
	.comm	polyopt_traced.93,1,1
	.local	polyopt_traced.26
	.comm	polyopt_traced.26,1,1
	.local	polyopt_traced.25
	.comm	polyopt_traced.25,1,1
	.section	.data.rel.ro,"aw"
	.align 8
	.type	polyopt_libgomp.17, @object
	.size	polyopt_libgomp.17, 8
polyopt_libgomp.17:
	.quad	GOMP_offload_register_ver
	.local	polyopt_traced.12
	.comm	polyopt_traced.12,1,1
	.local	polyopt_traced.10
	.comm	polyopt_traced.10,1,1
	.local	polyopt_traced.9
	.comm	polyopt_traced.9,1,1
	.local	polyopt_traced.8
	.comm	polyopt_traced.8,1,1
	.local	polyopt_traced.6
	.comm	polyopt_traced.6,1,1
	.local	polyopt_traced.5
	.comm	polyopt_traced.5,1,1
	.local	polyopt_traced.4
	.comm	polyopt_traced.4,1,1
	.section	.gnu.offload_vars,"aw"
	.align 8
	.type	.offload_var_table, @object
	.size	.offload_var_table, 0
.offload_var_table:
	.section	.gnu.offload_funcs,"aw"
	.align 8
	.type	.offload_func_table, @object
	.size	.offload_func_table, 16
.offload_func_table:
	.quad	polyopt_transpose.nvptx.0
	.quad	polyopt_sweep.nvptx.1
	.section	.rodata.cst16,"aM",@progbits,16
	.align 16
.LC0:
	.long	0
	.long	1
	.long	2
	.long	3
	.align 16
.LC1:
	.long	4
	.long	4
	.long	4
	.long	4
	.align 16
.LC5:
	.quad	0
	.quad	9223372036854775807
	.align 16
.LC7:
	.quad	0
	.quad	32
	.align 16
.LC8:
	.quad	250
	.quad	1
	.align 16
.LC9:
	.quad	32
	.quad	4
	.align 16
.LC10:
	.quad	1
	.quad	2
	.section	.rodata.cst32,"aM",@progbits,32
	.align 32
.LC17:
	.quad	0
	.quad	1
	.quad	2
	.quad	3
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC22:
	.quad	8
	.set	.LC23,.LC9+8
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
