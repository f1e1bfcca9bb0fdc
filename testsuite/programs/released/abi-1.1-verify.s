	.file	"kernels.c"
	.text
	.globl	transpose
	.type	transpose, @function
transpose:
	pushq	%rbp
	pushq	%rbx
	subq	$24, %rsp
	movq	%rdi, %rbp
	movq	%rsi, %rbx
	movq	$0, 8(%rsp)
	leaq	8(%rsp), %rdx
	call	transpose.polyopt.0
	testb	%al, %al
	jne	.L1
	movq	%rbp, %rdi
	leaq	4000000(%rbx), %rsi
	leaq	4004000(%rbx), %r8
	jmp	.L3
.L8:
	addq	$4000, %rdi
	addq	$4, %rsi
	cmpq	%r8, %rsi
	je	.L5
.L3:
	leaq	-4000000(%rsi), %rdx
	movq	%rdi, %rax
.L4:
	movl	(%rdx), %ecx
	addl	%ecx, (%rax)
	addq	$4, %rax
	addq	$4000, %rdx
	cmpq	%rsi, %rdx
	jne	.L4
	jmp	.L8
.L5:
	movq	8(%rsp), %rdi
	call	polyopt_compare_close@PLT
.L1:
	addq	$24, %rsp
	popq	%rbx
	popq	%rbp
	ret
	.size	transpose, .-transpose
	.globl	total
	.type	total, @function
total:
	pushq	%rbx
	subq	$32, %rsp
	movq	%rdi, %rbx
	movq	$0, (%rsp)
	leaq	28(%rsp), %rdx
	movq	%rsp, %rsi
	call	total.polyopt.0
	testb	%al, %al
	jne	.L10
	movq	%rbx, %rsi
	leaq	4000000(%rbx), %rdi
	movl	$0, %ebx
.L11:
	movq	%rsi, %rcx
	movl	$0, %eax
.L13:
	movl	%eax, %edx
	imull	(%rcx,%rax,4), %edx
	addl	%edx, %ebx
	addq	$1, %rax
	cmpq	$1000, %rax
	jne	.L13
	addq	$4000, %rsi
	cmpq	%rdi, %rsi
	jne	.L11
	movl	%ebx, 8(%rsp)
	movq	(%rsp), %rdi
	call	polyopt_compare_close@PLT
.L9:
	movl	%ebx, %eax
	addq	$32, %rsp
	popq	%rbx
	ret
.L10:
	movl	28(%rsp), %ebx
	jmp	.L9
	.size	total, .-total
	.globl	sweep
	.type	sweep, @function
sweep:
	pushq	%rbx
	subq	$16, %rsp
	movq	%rdi, %rbx
	movq	$0, 8(%rsp)
	leaq	8(%rsp), %rsi
	call	sweep.polyopt.0
	testb	%al, %al
	jne	.L17
	leaq	4000(%rbx), %rdi
	leaq	4000000(%rbx), %r8
	jmp	.L19
.L24:
	addq	$4000, %rdi
	cmpq	%r8, %rdi
	je	.L21
.L19:
	movq	%rdi, %rcx
	leaq	-4000(%rdi), %rsi
	movl	$4, %eax
.L20:
	movl	(%rsi,%rax), %edx
	imull	-4(%rcx,%rax), %edx
	addl	%edx, (%rcx,%rax)
	addq	$4, %rax
	cmpq	$4000, %rax
	jne	.L20
	jmp	.L24
.L21:
	movq	8(%rsp), %rdi
	call	polyopt_compare_close@PLT
.L17:
	addq	$16, %rsp
	popq	%rbx
	ret
	.size	sweep, .-sweep
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"kernels.c:14"
.LC1:
	.string	"to"
	.section	.rodata.str1.8,"aMS",@progbits,1
	.align 8
.LC2:
	.string	"polyopt: kernels.c:12: ran original (disabled)\n"
	.align 8
.LC3:
	.string	"polyopt: kernels.c:12: ran original (a subscript leaves its row)\n"
	.align 8
.LC4:
	.string	"polyopt: kernels.c:12: ran original (arrays overlap)\n"
	.section	.rodata.str1.1
.LC5:
	.string	"kernels.c:12"
	.section	.rodata.str1.8
	.align 8
.LC7:
	.string	"polyopt: kernels.c:12: ran original (out of memory)\n"
	.align 8
.LC8:
	.string	"polyopt: kernels.c:12: ran serial\n"
	.text
	.type	transpose.polyopt.0, @function
transpose.polyopt.0:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$296, %rsp
	movq	%rdi, 40(%rsp)
	movq	%rsi, %rbp
	movq	%rdx, %r12
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L65
	movq	40(%rsp), %rax
	movq	%rax, %rdx
	addq	$4000000, %rdx
	seto	%r13b
	movzbl	%r13b, %r13d
	movq	%rdx, %rcx
	movq	%rbp, %rax
	addq	$4000000, %rax
	seto	%al
	movzbl	%al, %eax
	leaq	4000000(%rbp), %rdx
	orq	%rax, %r13
	jne	.L66
	cmpq	%rbp, %rcx
	jle	.L33
	cmpq	%rdx, 40(%rsp)
	jl	.L67
.L33:
	movl	$1, %esi
	leaq	.LC5(%rip), %rdi
	call	polyopt_compare_open@PLT
	movq	%rax, %rbx
	movq	%rax, (%r12)
	leaq	.LC1(%rip), %rax
	leaq	.LC0(%rip), %rdx
	movq	%rdx, %xmm0
	movq	%rax, %xmm1
	punpcklqdq	%xmm1, %xmm0
	movaps	%xmm0, 128(%rsp)
	movdqa	.LC6(%rip), %xmm0
	movaps	%xmm0, 144(%rsp)
	movl	$0, %r15d
	leaq	128(%rsp), %r14
	movq	%rbp, (%rsp)
	jmp	.L35
.L65:
	movl	$1, %eax
	xchgb	polyopt_traced.5(%rip), %al
	testb	%al, %al
	jne	.L54
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC2(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L54
.L66:
	movl	$1, %eax
	xchgb	polyopt_traced.6(%rip), %al
	testb	%al, %al
	jne	.L54
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$65, %edx
	leaq	.LC3(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L54
.L67:
	movl	$1, %eax
	xchgb	polyopt_traced.7(%rip), %al
	testb	%al, %al
	jne	.L54
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$53, %edx
	leaq	.LC4(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L54
.L69:
	addq	$1, %r13
	addq	$4000, %r15
	cmpq	$1000, %r13
	je	.L68
.L35:
	movq	40(%rsp), %rax
	leaq	(%rax,%r15), %r12
	movl	$0, %ebp
.L34:
	movq	%r13, 160(%rsp)
	movq	%rbp, 168(%rsp)
	movq	%r12, %rdx
	movq	%r14, %rsi
	movq	%rbx, %rdi
	call	polyopt_compare_add@PLT
	addq	$1, %rbp
	addq	$4, %r12
	cmpq	$1000, %rbp
	jne	.L34
	jmp	.L69
.L68:
	movq	(%rsp), %rbp
	movq	%rbx, %rdi
	call	polyopt_compare_start@PLT
	testq	%rax, %rax
	je	.L70
	movl	$1, %eax
	xchgb	polyopt_traced.9(%rip), %al
	testb	%al, %al
	je	.L71
.L37:
	movl	$0, %eax
	movabsq	$-144115188075855872, %r15
	movq	%rbp, %rcx
	jmp	.L51
.L70:
	movl	$1, %eax
	xchgb	polyopt_traced.8(%rip), %al
	testb	%al, %al
	jne	.L54
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$52, %edx
	leaq	.LC7(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L54
.L71:
	call	__errno_location@PLT
	movq	%rax, %r12
	movl	(%rax), %r13d
	movl	$34, %edx
	leaq	.LC8(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r13d, (%r12)
	jmp	.L37
.L73:
	addq	$4000, %r10
	addq	$4, %r14
	cmpq	%r11, %r14
	je	.L72
.L44:
	leaq	0(%rbp,%r14), %rcx
	leaq	(%rbx,%r10), %r9
	movq	%r10, %rax
.L43:
	movl	(%rax), %edi
	addl	%edi, (%rcx)
	addq	$4000, %rcx
	addq	$4, %rax
	cmpq	%r9, %rax
	jne	.L43
	jmp	.L73
.L72:
	movq	(%rsp), %rdi
	movq	8(%rsp), %rcx
	movq	16(%rsp), %r9
	jmp	.L45
.L40:
	addq	$1, %rcx
	cmpq	$2, %rcx
	je	.L74
.L48:
	testq	%rcx, %rcx
	jne	.L40
	cmpq	%r15, %r13
	je	.L41
.L45:
	movq	%rdi, %r10
	movq	%r12, %rax
.L42:
	movl	(%r10), %r14d
	addl	%r14d, (%rax)
	movl	4(%r10), %r14d
	addl	%r14d, 4000(%rax)
	movl	8(%r10), %r14d
	addl	%r14d, 8000(%rax)
	movl	12(%r10), %r14d
	addl	%r14d, 12000(%rax)
	movl	16(%r10), %r14d
	addl	%r14d, 16000(%rax)
	movl	20(%r10), %r14d
	addl	%r14d, 20000(%rax)
	movl	24(%r10), %r14d
	addl	%r14d, 24000(%rax)
	movl	28(%r10), %r14d
	addl	%r14d, 28000(%rax)
	addq	$4, %rax
	addq	$4000, %r10
	cmpq	%rsi, %rax
	jne	.L42
	addq	$1, %rcx
	jmp	.L48
.L74:
	movq	%r9, %rax
	movq	%rdx, %r10
	movq	32(%rsp), %rdx
	leaq	1(%rdx), %rcx
	addq	$32000, %rax
	movq	56(%rsp), %rsi
	cmpq	%rsi, %rdx
	je	.L75
	movq	%rcx, 32(%rsp)
.L49:
	movq	%r8, %rcx
	movq	48(%rsp), %rdx
	leaq	(%rdx,%r8,4), %rdi
	addq	$8, %r8
	cmpq	%rcx, %r8
	movl	$8, %ebx
	movl	$1, %edx
	cmovle	%rdx, %rbx
	salq	$2, %rbx
	leaq	(%rax,%r10), %r12
	movq	64(%rsp), %rdx
	leaq	4(%rdx,%rax), %rsi
	movl	$0, %ecx
	movq	40(%rsp), %rdx
	leaq	(%rdx,%rax), %rbp
	movq	%rax, %r9
	movq	%r10, %rdx
	jmp	.L48
.L75:
	movq	%r13, %r12
	movq	104(%rsp), %rdx
	movq	112(%rsp), %r9
	movq	120(%rsp), %rcx
.L39:
	addq	$1, %r12
	addq	$64, %rdx
	cmpq	$16, %r12
	je	.L76
.L50:
	leaq	63(%rdx), %rsi
	movl	$999, %eax
	cmpq	%rax, %rsi
	cmovg	%rax, %rsi
	cmpq	%rsi, %rdx
	jg	.L39
	imulq	$256000, %r12, %rax
	addq	%rcx, %rax
	movq	%rax, 48(%rsp)
	movq	%r12, %rax
	salq	$8, %rax
	movq	%rax, 24(%rsp)
	movq	40(%rsp), %rbx
	leaq	(%rbx,%rax), %r13
	leaq	(%rbx,%rsi,4), %r14
	movq	72(%rsp), %r8
	movq	%r9, %rax
	movq	80(%rsp), %rbp
	movq	%r12, %rdi
	salq	$6, %rdi
	subq	$1, %rdi
	cmpq	%rsi, %rdi
	cmovg	%rsi, %rdi
	leaq	4(,%rdi,4), %r11
	movq	%r14, 64(%rsp)
	movq	%rbp, 32(%rsp)
	movq	%r13, %r10
	movq	%r12, %r13
	movq	%rdx, 104(%rsp)
	movq	%r9, 112(%rsp)
	movq	%rcx, 120(%rsp)
	jmp	.L49
.L76:
	movq	88(%rsp), %rbx
	movq	96(%rsp), %rax
.L38:
	addq	$8, %rax
	cmpq	$128, %rax
	je	.L77
.L51:
	leaq	7(%rax), %rsi
	movl	$124, %edx
	cmpq	%rdx, %rsi
	cmovg	%rdx, %rsi
	cmpq	%rsi, %rax
	jg	.L38
	imulq	$32000, %rax, %r9
	leaq	0(,%rax,8), %rdx
	movq	%rdx, 72(%rsp)
	movl	$0, %edx
	movl	$0, %r12d
	movq	%rsi, 56(%rsp)
	movq	%rax, 80(%rsp)
	movq	%rbx, 88(%rsp)
	movq	%rax, 96(%rsp)
	jmp	.L50
.L77:
	movq	%rbx, %rdi
	call	polyopt_compare_undo@PLT
.L54:
	movl	$0, %eax
	addq	$296, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
.L41:
	movq	24(%rsp), %r14
	movq	%rdi, %r10
	movq	%rdi, (%rsp)
	movq	%rcx, 8(%rsp)
	movq	%r9, 16(%rsp)
	jmp	.L44
	.size	transpose.polyopt.0, .-transpose.polyopt.0
	.section	.rodata.str1.1
.LC10:
	.string	"kernels.c:21"
.LC11:
	.string	"sum"
	.section	.rodata.str1.8
	.align 8
.LC12:
	.string	"polyopt: kernels.c:21: ran original (disabled)\n"
	.align 8
.LC14:
	.string	"polyopt: kernels.c:21: ran original (out of memory)\n"
	.align 8
.LC15:
	.string	"polyopt: kernels.c:21: ran serial\n"
	.text
	.type	total.polyopt.0, @function
total.polyopt.0:
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$160, %rsp
	movq	%rdi, %r12
	movq	%rsi, %rbp
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L93
	movl	$1, %esi
	leaq	.LC10(%rip), %rdi
	call	polyopt_compare_open@PLT
	movq	%rax, %rbx
	movq	%rax, 0(%rbp)
	leaq	.LC11(%rip), %rax
	leaq	.LC10(%rip), %rcx
	movq	%rcx, %xmm0
	movq	%rax, %xmm7
	punpcklqdq	%xmm7, %xmm0
	movaps	%xmm0, (%rsp)
	movdqa	.LC13(%rip), %xmm0
	movaps	%xmm0, 16(%rsp)
	leaq	8(%rbp), %rdx
	movq	%rsp, %rsi
	movq	%rbx, %rdi
	call	polyopt_compare_add@PLT
	movq	%rbx, %rdi
	call	polyopt_compare_start@PLT
	testq	%rax, %rax
	je	.L94
	movl	$1, %eax
	xchgb	polyopt_traced.39(%rip), %al
	testb	%al, %al
	je	.L95
.L82:
	movq	%r12, %rcx
	leaq	4000(%r12), %rdx
	leaq	4004000(%r12), %r8
	movl	$0, %esi
	movdqa	.LC16(%rip), %xmm6
	movdqa	.LC17(%rip), %xmm5
	jmp	.L84
.L93:
	movl	$1, %eax
	xchgb	polyopt_traced.37(%rip), %al
	testb	%al, %al
	jne	.L80
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC12(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L80
.L94:
	movl	$1, %eax
	xchgb	polyopt_traced.38(%rip), %al
	testb	%al, %al
	jne	.L80
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$52, %edx
	leaq	.LC14(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L80
.L95:
	call	__errno_location@PLT
	movq	%rax, %r13
	movl	(%rax), %r14d
	movl	$34, %edx
	leaq	.LC15(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r14d, 0(%r13)
	jmp	.L82
.L96:
	movl	%esi, 8(%rbp)
	movq	%rbx, %rdi
	call	polyopt_compare_undo@PLT
.L80:
	movl	$0, %eax
	addq	$160, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	ret
.L90:
	movdqa	%xmm3, %xmm0
	paddq	%xmm6, %xmm3
	movdqa	%xmm0, %xmm1
	paddq	%xmm5, %xmm1
	shufps	$136, %xmm1, %xmm0
	movdqu	(%rcx), %xmm2
	movdqa	%xmm0, %xmm1
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	addq	$16, %rax
	cmpq	%rdx, %rax
	jne	.L83
.L91:
	movdqa	%xmm4, %xmm0
	psrldq	$8, %xmm0
	paddd	%xmm0, %xmm4
	movdqa	%xmm4, %xmm0
	psrldq	$4, %xmm0
	paddd	%xmm0, %xmm4
	movd	%xmm4, %eax
	addl	%eax, %esi
	addq	$4000, %rcx
	addq	$4000, %rdx
	cmpq	%r8, %rdx
	je	.L96
.L84:
	movq	%rcx, %rax
	movdqa	.LC9(%rip), %xmm3
	pxor	%xmm4, %xmm4
	movq	%rdx, %rdi
	subq	%rcx, %rdi
	testb	$16, %dil
	jne	.L90
.L83:
	movdqa	%xmm3, %xmm0
	paddq	%xmm6, %xmm3
	movdqa	%xmm0, %xmm1
	paddq	%xmm5, %xmm1
	shufps	$136, %xmm1, %xmm0
	movdqu	(%rax), %xmm2
	movdqa	%xmm0, %xmm1
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	movdqa	%xmm3, %xmm0
	paddq	%xmm6, %xmm3
	movdqa	%xmm0, %xmm1
	paddq	%xmm5, %xmm1
	shufps	$136, %xmm1, %xmm0
	movdqu	16(%rax), %xmm2
	movdqa	%xmm0, %xmm1
	pmuludq	%xmm2, %xmm1
	psrlq	$32, %xmm0
	psrlq	$32, %xmm2
	pmuludq	%xmm2, %xmm0
	pshufd	$8, %xmm1, %xmm1
	pshufd	$8, %xmm0, %xmm0
	punpckldq	%xmm0, %xmm1
	paddd	%xmm1, %xmm4
	addq	$32, %rax
	cmpq	%rdx, %rax
	jne	.L83
	jmp	.L91
	.size	total.polyopt.0, .-total.polyopt.0
	.section	.rodata.str1.1
.LC18:
	.string	"kernels.c:32"
.LC19:
	.string	"a"
	.section	.rodata.str1.8
	.align 8
.LC20:
	.string	"polyopt: kernels.c:30: ran original (disabled)\n"
	.align 8
.LC21:
	.string	"polyopt: kernels.c:30: ran original (a subscript leaves its row)\n"
	.section	.rodata.str1.1
.LC22:
	.string	"kernels.c:30"
	.section	.rodata.str1.8
	.align 8
.LC23:
	.string	"polyopt: kernels.c:30: ran original (out of memory)\n"
	.align 8
.LC24:
	.string	"polyopt: kernels.c:30: ran serial\n"
	.text
	.type	sweep.polyopt.0, @function
sweep.polyopt.0:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$280, %rsp
	movq	%rdi, %rbp
	movq	%rsi, %rbx
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L131
	movq	%rbp, %rax
	addq	$4000000, %rax
	jo	.L132
	movl	$1, %esi
	leaq	.LC22(%rip), %rdi
	call	polyopt_compare_open@PLT
	movq	%rax, %r15
	movq	%rax, 56(%rsp)
	movq	%rax, (%rbx)
	leaq	.LC19(%rip), %rax
	leaq	.LC18(%rip), %rcx
	movq	%rcx, %xmm0
	movq	%rax, %xmm1
	punpcklqdq	%xmm1, %xmm0
	movaps	%xmm0, 112(%rsp)
	movdqa	.LC6(%rip), %xmm0
	movaps	%xmm0, 128(%rsp)
	movl	$4000, %r14d
	movl	$1, %r12d
	leaq	4(%rbp), %rax
	movq	%rax, (%rsp)
	movq	%rbp, 8(%rsp)
.L104:
	movq	(%rsp), %rax
	leaq	(%rax,%r14), %rbp
	movl	$1, %ebx
	leaq	112(%rsp), %r13
.L103:
	movq	%r12, 144(%rsp)
	movq	%rbx, 152(%rsp)
	movq	%rbp, %rdx
	movq	%r13, %rsi
	movq	%r15, %rdi
	call	polyopt_compare_add@PLT
	addq	$1, %rbx
	addq	$4, %rbp
	cmpq	$1000, %rbx
	jne	.L103
	addq	$1, %r12
	addq	$4000, %r14
	cmpq	$1000, %r12
	jne	.L104
	movq	8(%rsp), %rbp
	movq	56(%rsp), %rdi
	call	polyopt_compare_start@PLT
	testq	%rax, %rax
	je	.L133
	movl	$1, %eax
	xchgb	polyopt_traced.61(%rip), %al
	testb	%al, %al
	je	.L134
.L106:
	leaq	16(%rbp), %r13
	movl	$0, %r8d
	movl	$3, %ebx
	movl	$4, %r15d
	movl	$248, %r14d
	movl	$1, %edi
	leaq	7996(%rbp), %r12
	movq	%rbx, %rdx
	movq	%r13, %rsi
	movq	%r8, %rax
	jmp	.L119
.L131:
	movl	$1, %eax
	xchgb	polyopt_traced.58(%rip), %al
	testb	%al, %al
	jne	.L124
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC20(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L124
.L132:
	movl	$1, %eax
	xchgb	polyopt_traced.59(%rip), %al
	testb	%al, %al
	jne	.L124
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$65, %edx
	leaq	.LC21(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L124
.L133:
	movl	$1, %eax
	xchgb	polyopt_traced.60(%rip), %al
	testb	%al, %al
	jne	.L124
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$52, %edx
	leaq	.LC23(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L124
.L134:
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %r12d
	movl	$34, %edx
	leaq	.LC24(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r12d, (%rbx)
	jmp	.L106
.L108:
	cmpb	$0, 8(%rsp)
	je	.L120
	movq	48(%rsp), %rdx
	cmpq	%rdx, (%rsp)
	jg	.L113
	movq	48(%rsp), %rax
	cmpq	%rax, %rbx
	cmovle	%rbx, %rax
	movq	%rax, %r13
	movzbl	8(%rsp), %eax
	movq	(%rsp), %rdx
	movq	%rdx, %r8
	cmpq	%r13, %rdx
	jle	.L111
	jmp	.L113
.L120:
	movzbl	8(%rsp), %eax
	movq	(%rsp), %r8
	movq	%rbx, %r13
	jmp	.L111
.L121:
	movl	%ebx, %edx
.L115:
	movl	-4(%rax), %ebx
	imull	%ebx, %edx
	addl	%edx, (%rax)
	addq	$3996, %rax
	cmpq	%r15, %rax
	jne	.L121
.L114:
	addq	$1, %r8
	addq	$4, %r9
	cmpq	%r8, %r13
	jl	.L135
.L116:
	leaq	-1(%r8), %rdx
	cmpq	%rdx, %r10
	cmovle	%r10, %rdx
	leaq	-999(%r8), %rax
	cmpq	%r11, %rax
	cmovl	%r11, %rax
	cmpq	%rax, %rdx
	jl	.L114
	imulq	$999, %rax, %rbx
	addq	%r8, %rbx
	imulq	$3996, %rax, %rax
	leaq	4000(%r9,%rax), %rax
	addq	%rbp, %rax
	leaq	(%r12,%r9), %r15
	imulq	$3996, %rdx, %rdx
	addq	%rdx, %r15
	movl	0(%rbp,%rbx,4), %edx
	jmp	.L115
.L135:
	movzbl	32(%rsp), %eax
	movq	40(%rsp), %rbx
	testb	%al, %al
	je	.L110
.L113:
	movq	24(%rsp), %rdx
	cmpq	%rdx, 16(%rsp)
	jge	.L136
.L110:
	leaq	1(%rcx), %rax
	cmpq	%r14, %rcx
	je	.L137
	movq	%rax, %rcx
.L118:
	testq	%rcx, %rcx
	je	.L108
	cmpq	%rdi, %rbx
	jl	.L110
	movq	(%rsp), %rax
	cmpq	%rdi, %rax
	cmovl	%rdi, %rax
	movq	%rax, %r8
	cmpq	%rax, %rbx
	jl	.L110
	movq	%rbx, %r13
	movl	$0, %eax
.L111:
	leaq	0(,%r8,4), %r9
	movb	%al, 32(%rsp)
	movq	%rbx, 40(%rsp)
	jmp	.L116
.L136:
	movq	64(%rsp), %rax
	movl	3996(%rax), %r15d
	movl	7992(%rax), %r13d
	movl	11988(%rax), %r8d
	movl	15984(%rax), %edx
	movq	%r11, 32(%rsp)
.L117:
	movl	%r15d, %r9d
	imull	(%rax), %r15d
	addl	4000(%rax), %r15d
	movl	%r15d, 4000(%rax)
	movl	%r13d, %r11d
	imull	%r13d, %r9d
	addl	7996(%rax), %r9d
	movl	%r9d, %r13d
	movl	%r9d, 7996(%rax)
	movl	%r8d, %r9d
	imull	%r8d, %r11d
	addl	11992(%rax), %r11d
	movl	%r11d, %r8d
	movl	%r11d, 11992(%rax)
	imull	%edx, %r9d
	movl	%r9d, %edx
	addl	15988(%rax), %edx
	movl	%edx, 15988(%rax)
	addq	$4, %rax
	cmpq	%rsi, %rax
	jne	.L117
	movq	32(%rsp), %r11
	jmp	.L110
.L137:
	movq	72(%rsp), %rdi
	movq	80(%rsp), %r14
	movq	88(%rsp), %r15
	movq	96(%rsp), %rdx
	movq	64(%rsp), %rsi
	movq	104(%rsp), %rax
.L107:
	addq	$4, %rdi
	subq	$1, %r14
	addq	$4, %r15
	addq	$4, %rdx
	addq	$16000, %rsi
	addq	$15984, %rax
	cmpq	$3996000, %rax
	je	.L138
.L119:
	movq	%rdi, (%rsp)
	leaq	1001(%rdi), %rbx
	movl	$1997, %ecx
	cmpq	%rcx, %rbx
	cmovg	%rcx, %rbx
	cmpq	%rbx, %rdi
	jg	.L107
	leaq	-1(%rdi), %r11
	leaq	998(%rdi), %rcx
	movq	%rcx, 16(%rsp)
	cmpq	%rcx, %r15
	setle	%r8b
	movq	%r14, %rcx
	notq	%rcx
	shrq	$63, %rcx
	movl	%r8d, %r10d
	andl	%ecx, %r10d
	movb	%r10b, 8(%rsp)
	leaq	999(%rdi), %r13
	movq	%rdx, 48(%rsp)
	andq	%r8, %rcx
	movq	%rcx, %r8
	leaq	3(%rdi), %rcx
	movq	%rcx, 24(%rsp)
	movl	$0, %ecx
	leaq	3984(%rsi), %r10
	movq	%r10, 32(%rsp)
	movl	$998, %r10d
	cmpq	%r10, %rdx
	cmovle	%rdx, %r10
	movq	%rdi, 72(%rsp)
	movq	%r13, %rdi
	movq	%r14, 80(%rsp)
	movq	%r8, %r14
	movq	%r15, 88(%rsp)
	movq	%rdx, 96(%rsp)
	movq	%rsi, 64(%rsp)
	movq	%rax, 104(%rsp)
	movq	32(%rsp), %rsi
	jmp	.L118
.L138:
	movq	56(%rsp), %rdi
	call	polyopt_compare_undo@PLT
.L124:
	movl	$0, %eax
	addq	$280, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	sweep.polyopt.0, .-sweep.polyopt.0
	.local	polyopt_traced.61
	.comm	polyopt_traced.61,1,1
	.local	polyopt_traced.60
	.comm	polyopt_traced.60,1,1
	.local	polyopt_traced.59
	.comm	polyopt_traced.59,1,1
	.local	polyopt_traced.58
	.comm	polyopt_traced.58,1,1
	.local	polyopt_traced.39
	.comm	polyopt_traced.39,1,1
	.local	polyopt_traced.38
	.comm	polyopt_traced.38,1,1
	.local	polyopt_traced.37
	.comm	polyopt_traced.37,1,1
	.local	polyopt_traced.9
	.comm	polyopt_traced.9,1,1
	.local	polyopt_traced.8
	.comm	polyopt_traced.8,1,1
	.local	polyopt_traced.7
	.comm	polyopt_traced.7,1,1
	.local	polyopt_traced.6
	.comm	polyopt_traced.6,1,1
	.local	polyopt_traced.5
	.comm	polyopt_traced.5,1,1
	.section	.rodata.cst16,"aM",@progbits,16
	.align 16
.LC6:
	.quad	4
	.quad	2
	.align 16
.LC9:
	.quad	0
	.quad	1
	.align 16
.LC13:
	.quad	4
	.quad	0
	.align 16
.LC16:
	.quad	4
	.quad	4
	.align 16
.LC17:
	.quad	2
	.quad	2
	.section	.note.GNU-stack,"",@progbits
