	.file	"kernels.c"
	.text
	.globl	transpose
	.type	transpose, @function
transpose:
	pushq	%rbp
	pushq	%rbx
	subq	$8, %rsp
	movq	%rdi, %rbp
	movq	%rsi, %rbx
	call	transpose.polyopt.1
	testb	%al, %al
	jne	.L1
	movq	%rbp, %rdi
	leaq	4000000(%rbx), %rsi
	leaq	4004000(%rbx), %r8
	jmp	.L3
.L7:
	addq	$4000, %rdi
	addq	$4, %rsi
	cmpq	%r8, %rsi
	je	.L1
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
	jmp	.L7
.L1:
	addq	$8, %rsp
	popq	%rbx
	popq	%rbp
	ret
	.size	transpose, .-transpose
	.globl	total
	.type	total, @function
total:
	pushq	%rbx
	subq	$16, %rsp
	movq	%rdi, %rbx
	leaq	12(%rsp), %rsi
	call	total.polyopt.1
	testb	%al, %al
	jne	.L9
	movq	%rbx, %rdi
	leaq	4000000(%rbx), %r8
	movl	$0, %edx
.L10:
	movq	%rdi, %rsi
	movl	$0, %eax
.L12:
	movl	%eax, %ecx
	imull	(%rsi,%rax,4), %ecx
	addl	%ecx, %edx
	addq	$1, %rax
	cmpq	$1000, %rax
	jne	.L12
	addq	$4000, %rdi
	cmpq	%r8, %rdi
	jne	.L10
.L8:
	movl	%edx, %eax
	addq	$16, %rsp
	popq	%rbx
	ret
.L9:
	movl	12(%rsp), %edx
	jmp	.L8
	.size	total, .-total
	.globl	sweep
	.type	sweep, @function
sweep:
	pushq	%rbx
	movq	%rdi, %rbx
	call	sweep.polyopt.0
	testb	%al, %al
	jne	.L15
	leaq	4000(%rbx), %rdi
	leaq	4000000(%rbx), %r8
	jmp	.L17
.L21:
	addq	$4000, %rdi
	cmpq	%r8, %rdi
	je	.L15
.L17:
	movq	%rdi, %rcx
	leaq	-4000(%rdi), %rsi
	movl	$4, %eax
.L18:
	movl	(%rsi,%rax), %edx
	imull	-4(%rcx,%rax), %edx
	addl	%edx, (%rcx,%rax)
	addq	$4, %rax
	cmpq	$4000, %rax
	jne	.L18
	jmp	.L21
.L15:
	popq	%rbx
	ret
	.size	sweep, .-sweep
	.type	transpose.polyopt.0, @function
transpose.polyopt.0:
	movq	%rdi, %rdx
	movq	16(%rsi), %r10
	movq	40(%rsi), %r11
	movq	24(%rsi), %rcx
	movq	48(%rsi), %rax
	movq	%rax, %rsi
	subq	%rcx, %rsi
	movl	$31, %edi
	subq	%rcx, %rdi
	orq	%rdi, %rsi
	movq	%r11, %rdi
	subq	%r10, %rdi
	orq	%rdi, %rsi
	js	.L45
	testq	%rax, %rax
	js	.L45
	movq	%r11, %r8
	sarq	%r8
	movl	$15, %esi
	cmpq	%rsi, %r8
	cmovg	%rsi, %r8
	movq	%r10, %r9
	sarq	%r9
	movl	$0, %esi
	cmovs	%rsi, %r9
	cmpq	%r9, %r8
	jl	.L45
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$72, %rsp
	movq	(%rdx), %r15
	movq	%r15, -48(%rsp)
	movq	8(%rdx), %rsi
	movq	%rsi, -56(%rsp)
	movq	%rax, %rsi
	sarq	%rsi
	movl	$15, %edx
	cmpq	%rdx, %rsi
	cmovg	%rdx, %rsi
	movq	%rcx, %rdi
	sarq	%rdi
	movl	$0, %edx
	cmovs	%rdx, %rdi
	leaq	3(,%r11,4), %rdx
	movl	$124, %r11d
	cmpq	%r11, %rdx
	cmovg	%r11, %rdx
	leaq	0(,%r10,4), %r11
	salq	$5, %rcx
	movq	%rcx, 16(%rsp)
	salq	$5, %rax
	leaq	31(%rax), %rcx
	movl	$999, %eax
	cmpq	%rax, %rcx
	cmovg	%rax, %rcx
	cmpq	%rdi, %rsi
	jl	.L22
	leaq	7(,%r9,8), %rax
	leaq	15(,%r8,8), %rbx
	salq	$6, %rdi
	movq	%rdi, %rbp
	addq	$1, %rsi
	salq	$6, %rsi
	movq	%rsi, 24(%rsp)
	leaq	4(%r15), %rsi
	movq	%rsi, (%rsp)
	movl	$8, %r15d
	movq	%rcx, %r8
	jmp	.L37
.L53:
	movabsq	$-9223372036854775808, %rbx
	cmpq	%rbx, %rcx
	je	.L49
.L28:
	movq	-72(%rsp), %rbx
	addq	%rdx, %rbx
	movq	-64(%rsp), %r12
	subq	%rbp, %r12
.L31:
	movl	(%r12), %r14d
	addl	%r14d, (%rbx)
	movl	4(%r12), %r14d
	addl	%r14d, 4000(%rbx)
	movl	8(%r12), %r14d
	addl	%r14d, 8000(%rbx)
	movl	12(%r12), %r14d
	addl	%r14d, 12000(%rbx)
	movl	16(%r12), %r14d
	addl	%r14d, 16000(%rbx)
	movl	20(%r12), %r14d
	addl	%r14d, 20000(%rbx)
	movl	24(%r12), %r14d
	addl	%r14d, 24000(%rbx)
	movl	28(%r12), %r14d
	addl	%r14d, 28000(%rbx)
	addq	$4, %rbx
	addq	$4000, %r12
	cmpq	%rdx, %rbx
	jne	.L31
	addq	$1, %rdi
	jmp	.L34
.L51:
	addq	$1, %r12
	addq	$4000, %rbx
	addq	$4, %r14
	cmpq	%r12, %r11
	jl	.L50
.L30:
	leaq	0(%r13,%rbx), %rdi
	movq	%rbx, %rdx
	movq	%r14, %rax
.L29:
	movl	(%rdx), %ecx
	addl	%ecx, (%rax)
	addq	$4000, %rax
	addq	$4, %rdx
	cmpq	%rdi, %rdx
	jne	.L29
	jmp	.L51
.L50:
	movq	-104(%rsp), %rdi
	movq	-96(%rsp), %rcx
	movq	-88(%rsp), %rax
	movq	-80(%rsp), %rdx
	jmp	.L28
.L54:
	movq	%rsi, %r12
	movq	%rax, %rsi
	movq	%r9, %rax
	leaq	1(%rsi), %rdi
	addq	$32000, %rdx
	subq	$32, %rbp
	addq	$8000, %r8
	movq	-112(%rsp), %rbx
	cmpq	%rbx, %rsi
	je	.L52
	movq	%rdi, %rsi
.L35:
	movq	%rax, %rdi
	movq	%rsi, %r14
	salq	$5, %r14
	addq	$8, %rax
	cmpq	%rdi, %rax
	movl	$1, %r13d
	cmovg	%r15, %r13
	salq	$2, %r13
	movl	$0, %edi
	movq	%rax, %r9
	movq	%rsi, %rax
	movq	%r14, -120(%rsp)
	movq	%r12, %rsi
.L34:
	testq	%rdi, %rdi
	je	.L53
	addq	$1, %rdi
	cmpq	$2, %rdi
	je	.L54
	jmp	.L34
.L52:
	movq	-40(%rsp), %rbx
	movq	-32(%rsp), %r8
	movq	%r12, %rdi
.L25:
	addq	$64, %rdi
	cmpq	%r10, %rdi
	je	.L55
.L36:
	cmpq	%rbx, %rdi
	movq	%rbx, %r13
	cmovge	%rdi, %r13
	leaq	63(%rdi), %r11
	cmpq	%r8, %r11
	cmovg	%r8, %r11
	cmpq	%r11, %r13
	jg	.L25
	movq	-24(%rsp), %r12
	leaq	(%r12,%r11), %rax
	movq	(%rsp), %rsi
	leaq	(%rsi,%rax,4), %rdx
	movq	-8(%rsp), %rbp
	movq	-16(%rsp), %rax
	movq	8(%rsp), %rsi
	movq	%r13, %rcx
	subq	%r11, %rcx
	leaq	-4(,%rcx,4), %rcx
	movq	%rcx, -72(%rsp)
	imulq	$4000, %r13, %rcx
	movq	%rcx, -64(%rsp)
	movq	%rbx, -40(%rsp)
	movq	%r13, %rcx
	movq	%r8, -32(%rsp)
	movq	%r12, %r8
	movq	%rdi, %r12
	jmp	.L35
.L55:
	movq	32(%rsp), %r11
	movq	40(%rsp), %rbp
	movq	48(%rsp), %rdx
	movq	56(%rsp), %rax
	movq	64(%rsp), %rbx
.L24:
	addq	$8, %rax
	cmpq	%rbx, %rax
	je	.L22
.L37:
	cmpq	%rdx, %rax
	movq	%rdx, %r9
	cmovle	%rax, %r9
	leaq	-7(%rax), %rcx
	cmpq	%r11, %rcx
	cmovl	%r11, %rcx
	movq	%rcx, %r13
	cmpq	%rcx, %r9
	jl	.L24
	imulq	$8000, %rcx, %rsi
	movq	%rsi, -24(%rsp)
	leaq	0(,%rcx,8), %rsi
	movq	%rsi, -16(%rsp)
	negq	%rcx
	salq	$5, %rcx
	movq	-56(%rsp), %rsi
	subq	%rsi, %rcx
	movq	%rcx, -8(%rsp)
	movq	%rbp, %rdi
	movq	%r9, -112(%rsp)
	movq	%r11, 32(%rsp)
	movq	%r13, 8(%rsp)
	movq	%rbp, 40(%rsp)
	movq	%rdx, 48(%rsp)
	movq	24(%rsp), %r10
	movq	%rax, 56(%rsp)
	movq	%rbx, 64(%rsp)
	movq	16(%rsp), %rbx
	jmp	.L36
.L49:
	movq	-56(%rsp), %rbx
	movq	-120(%rsp), %r14
	addq	%r14, %rbx
	movq	-48(%rsp), %r14
	leaq	(%r14,%r8,4), %r14
	movq	%rcx, %r12
	movq	%rdi, -104(%rsp)
	movq	%rcx, -96(%rsp)
	movq	%rax, -88(%rsp)
	movq	%rdx, -80(%rsp)
	jmp	.L30
.L22:
	addq	$72, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
.L45:
	ret
	.size	transpose.polyopt.0, .-transpose.polyopt.0
	.section	.rodata.str1.8,"aMS",@progbits,1
	.align 8
.LC0:
	.string	"polyopt: kernels.c:12: ran original (disabled)\n"
	.align 8
.LC1:
	.string	"polyopt: kernels.c:12: ran original (a subscript leaves its row)\n"
	.align 8
.LC2:
	.string	"polyopt: kernels.c:12: ran original (arrays overlap)\n"
	.align 8
.LC3:
	.string	"polyopt: kernels.c:12: ran serial\n"
	.align 8
.LC4:
	.string	"polyopt: kernels.c:12: ran threads\n"
	.text
	.type	transpose.polyopt.1, @function
transpose.polyopt.1:
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$144, %rsp
	movq	%rdi, %rbp
	movq	%rsi, %rbx
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L71
	movabsq	$9223372036854775807, %rdi
	call	polyopt_threads@PLT
	movq	%rax, %r12
	movq	%rbp, %rax
	addq	$4000000, %rax
	seto	%al
	movzbl	%al, %eax
	leaq	4000000(%rbp), %rdx
	movq	%rbx, %rcx
	addq	$4000000, %rcx
	seto	%cl
	movzbl	%cl, %ecx
	leaq	4000000(%rbx), %rsi
	orq	%rcx, %rax
	jne	.L72
	cmpq	%rbx, %rdx
	jle	.L64
	cmpq	%rsi, %rbp
	jl	.L73
.L64:
	cmpq	$1, %r12
	je	.L74
	movl	$1, %eax
	xchgb	polyopt_traced.9(%rip), %al
	testb	%al, %al
	je	.L75
.L66:
	movq	%r12, %rdi
	call	polyopt_open@PLT
	movq	%rax, %r12
	movdqa	.LC5(%rip), %xmm0
	movaps	%xmm0, (%rsp)
	movdqa	.LC6(%rip), %xmm0
	movaps	%xmm0, 16(%rsp)
	movdqa	.LC7(%rip), %xmm1
	movaps	%xmm1, 32(%rsp)
	movdqa	.LC8(%rip), %xmm0
	movaps	%xmm0, 48(%rsp)
	movaps	%xmm1, 64(%rsp)
	movaps	%xmm0, 80(%rsp)
	movq	%rbp, 128(%rsp)
	movq	%rbx, 136(%rsp)
	leaq	128(%rsp), %rcx
	movq	%rsp, %rsi
	leaq	transpose.polyopt.0(%rip), %rdx
	movq	%rax, %rdi
	call	polyopt_run@PLT
	movq	%r12, %rdi
	call	polyopt_close@PLT
	movl	$1, %eax
.L56:
	addq	$144, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	ret
.L71:
	movl	$1, %edx
	xchgb	polyopt_traced.5(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L56
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC0(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L56
.L72:
	movl	$1, %edx
	xchgb	polyopt_traced.6(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L56
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$65, %edx
	leaq	.LC1(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L56
.L73:
	movl	$1, %edx
	xchgb	polyopt_traced.7(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L56
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$53, %edx
	leaq	.LC2(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L56
.L74:
	movl	$1, %eax
	xchgb	polyopt_traced.8(%rip), %al
	testb	%al, %al
	jne	.L66
	call	__errno_location@PLT
	movq	%rax, %r13
	movl	(%rax), %r14d
	movl	$34, %edx
	leaq	.LC3(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r14d, 0(%r13)
	jmp	.L66
.L75:
	call	__errno_location@PLT
	movq	%rax, %r13
	movl	(%rax), %r14d
	movl	$35, %edx
	leaq	.LC4(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%r14d, 0(%r13)
	jmp	.L66
	.size	transpose.polyopt.1, .-transpose.polyopt.1
	.type	total.polyopt.0, @function
total.polyopt.0:
	movq	%rdi, %rdx
	movq	%rsi, %rcx
	movq	(%rdi), %rdi
	movq	24(%rdx), %r8
	movq	16(%rsi), %rax
	movq	40(%rsi), %rsi
	cmpq	$1, 8(%rdx)
	jle	.L77
	movq	8(%rcx), %rdi
	salq	$7, %rdi
	addq	16(%rdx), %rdi
	movl	$0, (%rdi)
.L77:
	leaq	7(,%rsi,8), %rsi
	movl	$999, %edx
	cmpq	%rdx, %rsi
	cmovg	%rdx, %rsi
	salq	$3, %rax
	movl	$0, %edx
	cmovs	%rdx, %rax
	cmpq	%rax, %rsi
	jl	.L76
	movl	(%rdi), %ecx
	imulq	$4000, %rax, %rax
	leaq	4000(%r8,%rax), %rdx
	imulq	$4000, %rsi, %rsi
	leaq	8000(%r8,%rsi), %rsi
	movdqa	.LC10(%rip), %xmm6
	movdqa	.LC11(%rip), %xmm5
	jmp	.L80
.L85:
	movdqa	%xmm4, %xmm0
	psrldq	$8, %xmm0
	paddd	%xmm0, %xmm4
	movdqa	%xmm4, %xmm0
	psrldq	$4, %xmm0
	paddd	%xmm0, %xmm4
	movd	%xmm4, %eax
	addl	%ecx, %eax
	addq	$4000, %rdx
	cmpq	%rsi, %rdx
	je	.L84
	movl	%eax, %ecx
.L80:
	leaq	-4000(%rdx), %rax
	pxor	%xmm4, %xmm4
	movdqa	.LC9(%rip), %xmm3
.L79:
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
	cmpq	%rax, %rdx
	jne	.L79
	jmp	.L85
.L84:
	movl	%eax, (%rdi)
.L76:
	ret
	.size	total.polyopt.0, .-total.polyopt.0
	.section	.rodata.str1.8
	.align 8
.LC12:
	.string	"polyopt: kernels.c:21: ran original (disabled)\n"
	.align 8
.LC13:
	.string	"polyopt: kernels.c:21: ran original (out of memory)\n"
	.align 8
.LC14:
	.string	"polyopt: kernels.c:21: ran serial\n"
	.align 8
.LC15:
	.string	"polyopt: kernels.c:21: ran threads\n"
	.text
	.type	total.polyopt.1, @function
total.polyopt.1:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$200, %rsp
	movq	%rdi, %r14
	movq	%rsi, %r13
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L99
	movabsq	$9223372036854775807, %rdi
	call	polyopt_threads@PLT
	movq	%rax, %r12
	movl	$0, 184(%rsp)
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %r15d
	movl	$8256, %edi
	call	malloc@PLT
	movq	%rax, %rbp
	movl	%r15d, (%rbx)
	testq	%rax, %rax
	je	.L100
	andq	$-64, %rax
	leaq	64(%rax), %rbx
	cmpq	$1, %r12
	je	.L101
	movl	$1, %eax
	xchgb	polyopt_traced.46(%rip), %al
	testb	%al, %al
	je	.L102
.L91:
	movq	%r12, %rdi
	call	polyopt_open@PLT
	movq	%rax, %r12
	movl	$0, 184(%rsp)
	movdqa	.LC16(%rip), %xmm0
	movaps	%xmm0, 48(%rsp)
	movq	$64, 64(%rsp)
	movq	$1, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	$124, 88(%rsp)
	movq	$1, 96(%rsp)
	movq	$1, 104(%rsp)
	leaq	184(%rsp), %rax
	movq	%rax, 16(%rsp)
	movq	$64, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%r14, 40(%rsp)
	leaq	16(%rsp), %rcx
	leaq	48(%rsp), %rsi
	leaq	total.polyopt.0(%rip), %rdx
	movq	%r12, %rdi
	call	polyopt_run@PLT
	movl	184(%rsp), %edx
	leaq	8192(%rbx), %rcx
	movl	$0, %esi
	movl	$1, %edi
	jmp	.L93
.L99:
	movl	$1, %edx
	xchgb	polyopt_traced.43(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L86
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC12(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L86
.L100:
	movl	$1, %edx
	xchgb	polyopt_traced.44(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L86
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$52, %edx
	leaq	.LC13(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L86
.L101:
	movl	$1, %eax
	xchgb	polyopt_traced.45(%rip), %al
	testb	%al, %al
	jne	.L91
	call	__errno_location@PLT
	movq	%rax, %r15
	movl	(%rax), %eax
	movl	%eax, 12(%rsp)
	movl	$34, %edx
	leaq	.LC14(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	12(%rsp), %eax
	movl	%eax, (%r15)
	jmp	.L91
.L102:
	call	__errno_location@PLT
	movq	%rax, %r15
	movl	(%rax), %eax
	movl	%eax, 12(%rsp)
	movl	$35, %edx
	leaq	.LC15(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	12(%rsp), %eax
	movl	%eax, (%r15)
	jmp	.L91
.L92:
	subq	$-128, %rbx
	cmpq	%rbx, %rcx
	je	.L103
.L93:
	movl	(%rbx), %eax
	testl	%eax, %eax
	je	.L92
	addl	%eax, %edx
	movl	%edi, %esi
	jmp	.L92
.L103:
	testb	%sil, %sil
	je	.L94
	movl	%edx, 184(%rsp)
.L94:
	movl	184(%rsp), %ebx
	movq	%r12, %rdi
	call	polyopt_close@PLT
	movq	%rbp, %rdi
	call	free@PLT
	movl	%ebx, 0(%r13)
	movl	$1, %eax
.L86:
	addq	$200, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	total.polyopt.1, .-total.polyopt.1
	.section	.rodata.str1.8
	.align 8
.LC17:
	.string	"polyopt: kernels.c:30: ran original (disabled)\n"
	.align 8
.LC18:
	.string	"polyopt: kernels.c:30: ran original (a subscript leaves its row)\n"
	.align 8
.LC19:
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
	subq	$120, %rsp
	movq	%rdi, %r15
	call	polyopt_is_disabled@PLT
	testq	%rax, %rax
	jne	.L134
	movq	%r15, %rax
	addq	$4000000, %rax
	jo	.L135
	movl	$1, %eax
	xchgb	polyopt_traced.68(%rip), %al
	testb	%al, %al
	je	.L136
.L110:
	leaq	16(%r15), %rax
	movq	%rax, 48(%rsp)
	movl	$3, %r9d
	movl	$999, %esi
	movl	$4, %r8d
	movl	$248, %edx
	movl	$1, %eax
	leaq	7996(%r15), %r12
	movq	%rdx, %rdi
	movq	%r9, %rdx
	jmp	.L123
.L134:
	movl	$1, %edx
	xchgb	polyopt_traced.66(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L104
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$47, %edx
	leaq	.LC17(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L104
.L135:
	movl	$1, %edx
	xchgb	polyopt_traced.67(%rip), %dl
	movl	$0, %eax
	testb	%dl, %dl
	jne	.L104
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$65, %edx
	leaq	.LC18(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	movl	$0, %eax
	jmp	.L104
.L136:
	call	__errno_location@PLT
	movq	%rax, %rbx
	movl	(%rax), %ebp
	movl	$34, %edx
	leaq	.LC19(%rip), %rsi
	movl	$2, %edi
	call	__write@PLT
	movl	%ebp, (%rbx)
	jmp	.L110
.L112:
	cmpb	$0, 47(%rsp)
	je	.L126
	movq	56(%rsp), %rdi
	cmpq	%rdi, 16(%rsp)
	jle	.L137
.L117:
	movq	48(%rsp), %rax
	movl	3996(%rax), %r13d
	movl	7992(%rax), %r8d
	movl	11988(%rax), %esi
	movl	15984(%rax), %edx
	movq	32(%rsp), %r14
.L121:
	movl	%r13d, %ecx
	imull	(%rax), %r13d
	addl	4000(%rax), %r13d
	movl	%r13d, 4000(%rax)
	movl	%r8d, %edi
	imull	%r8d, %ecx
	addl	7996(%rax), %ecx
	movl	%ecx, %r8d
	movl	%ecx, 7996(%rax)
	movl	%esi, %ecx
	imull	%esi, %edi
	addl	11992(%rax), %edi
	movl	%edi, %esi
	movl	%edi, 11992(%rax)
	imull	%edx, %ecx
	addl	15988(%rax), %ecx
	movl	%ecx, %edx
	movl	%ecx, 15988(%rax)
	addq	$1, %r14
	addq	$4, %rax
	cmpq	%rbp, %r14
	jle	.L121
	jmp	.L114
.L126:
	movzbl	47(%rsp), %r13d
	movq	16(%rsp), %rcx
	movq	%rbx, %r8
	jmp	.L115
.L127:
	movl	%esi, %edx
.L119:
	movl	-4(%rax), %esi
	imull	%esi, %edx
	addl	%edx, (%rax)
	addq	$3996, %rax
	cmpq	%r14, %rax
	jne	.L127
.L118:
	addq	$1, %rcx
	addq	$4, %rdi
	cmpq	%rcx, %r8
	jl	.L138
.L120:
	leaq	-1(%rcx), %rsi
	cmpq	%rsi, %r9
	cmovle	%r9, %rsi
	leaq	-999(%rcx), %rax
	cmpq	%r10, %rax
	cmovl	%r10, %rax
	cmpq	%rax, %rsi
	jl	.L118
	imulq	$999, %rax, %rdx
	addq	%rcx, %rdx
	imulq	$3996, %rax, %rax
	leaq	4000(%rdi,%rax), %rax
	addq	%r15, %rax
	leaq	(%r12,%rdi), %r14
	imulq	$3996, %rsi, %rsi
	addq	%rsi, %r14
	movl	(%r15,%rdx,4), %edx
	jmp	.L119
.L138:
	testb	%r13b, %r13b
	je	.L114
	cmpq	%rbp, 32(%rsp)
	jle	.L117
.L114:
	leaq	1(%r11), %rax
	movq	8(%rsp), %rdi
	cmpq	%rdi, %r11
	je	.L139
	movq	%rax, %r11
.L122:
	testq	%r11, %r11
	je	.L112
	movq	24(%rsp), %rax
	cmpq	%rax, %rbx
	jl	.L114
	movq	16(%rsp), %rax
	movq	104(%rsp), %rcx
	cmpq	%rcx, %rax
	cmovge	%rax, %rcx
	cmpq	%rcx, %rbx
	jl	.L114
	movq	%rbx, %r8
	movl	$0, %r13d
.L115:
	leaq	0(,%rcx,4), %rdi
	jmp	.L120
.L139:
	movq	64(%rsp), %rax
	movq	72(%rsp), %rdi
	movq	80(%rsp), %r8
	movq	88(%rsp), %rsi
	movq	96(%rsp), %rdx
.L111:
	addq	$4, %rax
	subq	$1, %rdi
	addq	$4, %r8
	addq	$4, %rsi
	addq	$4, %rdx
	addq	$16000, 48(%rsp)
	cmpq	$-2, %rdi
	je	.L140
.L123:
	movq	%rax, 16(%rsp)
	leaq	1001(%rax), %rbx
	movl	$1997, %ecx
	cmpq	%rcx, %rbx
	cmovg	%rcx, %rbx
	cmpq	%rbx, %rax
	jg	.L111
	leaq	-1(%rax), %r10
	movq	%r8, 32(%rsp)
	movq	%rsi, %rbp
	cmpq	%rsi, %r8
	setle	%r9b
	movq	%rdi, %rcx
	notq	%rcx
	shrq	$63, %rcx
	movl	%r9d, %r11d
	andl	%ecx, %r11d
	movb	%r11b, 47(%rsp)
	leaq	999(%rax), %r11
	movq	%r11, 104(%rsp)
	movq	%rdx, 56(%rsp)
	andq	%r9, %rcx
	movq	%rcx, 8(%rsp)
	movq	%rdi, %rcx
	negq	%rcx
	leaq	1992(,%rcx,4), %rcx
	movq	%rcx, 24(%rsp)
	movl	$0, %r11d
	movl	$998, %r9d
	cmpq	%r9, %rdx
	cmovle	%rdx, %r9
	movq	%rax, 64(%rsp)
	movq	%rdi, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%rsi, 88(%rsp)
	movq	%rdx, 96(%rsp)
	jmp	.L122
.L140:
	movl	$1, %eax
.L104:
	addq	$120, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
.L137:
	movq	56(%rsp), %rax
	cmpq	%rax, %rbx
	movq	%rax, %r8
	cmovle	%rbx, %r8
	movzbl	47(%rsp), %r13d
	movq	16(%rsp), %rax
	movq	%rax, %rcx
	cmpq	%r8, %rax
	jle	.L115
	jmp	.L117
	.size	sweep.polyopt.0, .-sweep.polyopt.0
	.local	polyopt_traced.68
	.comm	polyopt_traced.68,1,1
	.local	polyopt_traced.67
	.comm	polyopt_traced.67,1,1
	.local	polyopt_traced.66
	.comm	polyopt_traced.66,1,1
	.local	polyopt_traced.46
	.comm	polyopt_traced.46,1,1
	.local	polyopt_traced.45
	.comm	polyopt_traced.45,1,1
	.local	polyopt_traced.44
	.comm	polyopt_traced.44,1,1
	.local	polyopt_traced.43
	.comm	polyopt_traced.43,1,1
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
.LC5:
	.quad	0
	.quad	9223372036854775807
	.align 16
.LC6:
	.quad	0
	.quad	2
	.align 16
.LC7:
	.quad	0
	.quad	31
	.align 16
.LC8:
	.quad	1
	.quad	1
	.align 16
.LC9:
	.quad	0
	.quad	1
	.align 16
.LC10:
	.quad	4
	.quad	4
	.align 16
.LC11:
	.quad	2
	.quad	2
	.align 16
.LC16:
	.quad	2
	.quad	9223372036854775807
	.section	.note.GNU-stack,"",@progbits
